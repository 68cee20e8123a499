import logging
import re

TOKEN_IN_PATH = re.compile(r"/lt/[\w-]+")


class HideTokens(logging.Filter):
    """Keeps a token that a client has put in the address out of the log."""

    def filter(self, record: logging.LogRecord) -> bool:
        if TOKEN_IN_PATH.search(message := record.getMessage()):
            record.msg, record.args = TOKEN_IN_PATH.sub("/lt/TOKEN", message), ()
        return True
