"""How the server starts its child processes."""

import sys

from simplifier.site.launch import manage

manage(sys.argv[1:])
