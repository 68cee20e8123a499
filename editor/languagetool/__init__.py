"""The LanguageTool protocol, by which LibreOffice, Obsidian and VS Code show our suggestions."""
