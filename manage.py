#!/usr/bin/env python
"""Django's management commands. An installed package has them as ``simplifier manage``."""

import sys

from simplifier.site.launch import manage

if __name__ == "__main__":
    manage(sys.argv[1:])
