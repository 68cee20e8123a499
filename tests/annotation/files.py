"""Files of answers, as platforms and people write them."""

import csv
import io
import json

from annotation.exchange.exporting import EXPORTS


def export(study, name):
    parts = EXPORTS[name].write(study)
    return b"".join(part.encode() if isinstance(part, str) else part for part in parts)


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


def records(data):
    return [json.loads(line) for line in data.splitlines()]


def rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def sheet(*rows):
    writer = csv.DictWriter(out := io.StringIO(), list({name: 0 for row in rows for name in row}))
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue().encode()


def result(task, worker, status="Submitted", **answers):
    """A row of results for a row of our batch."""
    return {
        "AssignmentId": f"3{worker}{task['item']}".upper(),
        "WorkerId": worker,
        "AssignmentStatus": status,
        **{f"Input.{name}": cell for name, cell in task.items()},
        **{f"Answer.{name}": cell for name, cell in answers.items()},
    }
