"""The main job, done by a copy installed outside the checkout. .ci/check-install runs this."""

import os
import re

from tests.drafts import Draft
from tests.live import Api, Server


def test_an_installed_copy_does_the_main_job(tmp_path):
    with Server(tmp_path, program=[os.environ["INSTALLED_SIMPLIFIER"]]) as server:
        visitor = Api(server.url)
        assets = re.findall(r'"(/static/[^"]+)"', visitor.get(f"{server.url}/api/docs/").text)
        assert len(assets) > 5
        assert all(visitor.get(server.url + asset).ok for asset in assets)

        draft = Draft(server.member())
        assert any(flag["suggestions"] for flag in draft.flags_when_ready())
        draft.type_word()
        assert draft.exported_text() == draft.expected_text()
