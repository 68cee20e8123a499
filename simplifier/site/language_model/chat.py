"""One question to an OpenAI-compatible server.

Nothing that the server or the HTTP library says goes into an error, since it may repeat the key.
"""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import requests

from simplifier.errors import ModelError
from simplifier.site.language_model.configuration import ROUTE
from simplifier.site.models import LanguageModel

SECONDS = 40
LONGEST_ANSWER = 2**20
ADVICE = {
    401: "refused the key. Ask an admin to check it",
    403: "refused the key. Ask an admin to check it",
    404: "does not know that address or model. Ask an admin to check them",
    429: "is busy, or its quota is used up. Try again later",
}
LATE = "did not answer in time. Try again, or choose a shorter passage"


def ask(server: LanguageModel, instructions: str, text: str) -> str:
    """Return the reply within ``SECONDS``, or raise a ``ModelError`` that says why not."""
    messages = [{"role": "system", "content": instructions}, {"role": "user", "content": text}]
    # A socket's timeout starts again with each byte, so the limit on the whole needs a thread.
    thread = ThreadPoolExecutor(1)
    try:
        body = thread.submit(_post, server, messages).result(SECONDS)
    except (TimeoutError, requests.Timeout):
        raise _failure(server, LATE) from None
    except requests.exceptions.SSLError:
        raise _failure(server, "has a certificate that is not trusted. Tell an admin") from None
    except (requests.RequestException, ValueError):
        raise _failure(server, "cannot be reached. Try again, or tell an admin") from None
    finally:
        thread.shutdown(wait=False)
    return _reply(server, body)


def _post(server: LanguageModel, messages: list[dict[str, str]]) -> bytes:
    deadline, body = time.monotonic() + SECONDS, b""
    with requests.Session() as session:
        session.trust_env = False  # No proxy: the text goes where editors are told that it goes.
        response = session.post(
            server.address + ROUTE,
            json={"model": server.model, "messages": messages},
            headers={"Authorization": f"Bearer {server.key}"} if server.key else {},
            verify=os.environ.get("REQUESTS_CA_BUNDLE") or True,
            allow_redirects=False,
            stream=True,
            timeout=SECONDS,
        )
        with response:
            if (status := response.status_code) != 200:
                moved = "sent us to another address, which is not followed. Tell an admin"
                other = moved if status // 100 == 3 else f"answered with error {status}. Try again"
                raise _failure(server, ADVICE.get(status, other))
            for piece in response.iter_content(2**12):
                if len(body := body + piece) > LONGEST_ANSWER:
                    raise _failure(server, "sent far too much. Try again")
                if time.monotonic() > deadline:
                    raise TimeoutError
    return body


def _reply(server: LanguageModel, body: bytes) -> str:
    with suppress(ValueError, RecursionError):
        match json.loads(body):
            case {"choices": [{"finish_reason": "length" | "content_filter"}, *_]}:
                raise _failure(server, "stopped before the end. Try a shorter passage")
            case {"choices": [{"message": {"content": str(reply)}}, *_]}:
                return reply
    raise _failure(server, "sent no text. Ask an admin to check that its address is right")


def _failure(server: LanguageModel, what: str) -> ModelError:
    return ModelError(f"The language model at {server.host} {what}.")
