from editor.history.totals import count_text

__all__ = ["count_text"]
