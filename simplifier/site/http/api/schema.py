"""Adds the one error shape to every operation of the OpenAPI schema."""

from typing import Any

ERROR = {
    "type": "object",
    "required": ["error"],
    "properties": {
        "error": {
            "type": "object",
            "required": ["code", "message"],
            "properties": {
                "code": {"type": "string", "example": "invalid"},
                "message": {"type": "string", "description": "Fit to be shown to a user."},
                "fields": {
                    "type": "object",
                    "additionalProperties": {"type": "array", "items": {"type": "string"}},
                },
                "details": {"type": "object"},
            },
        }
    },
}
OUTCOMES = {"4XX": "The request was refused.", "5XX": "The server cannot do this just now."}


def add_errors(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    result["components"]["schemas"]["Error"] = ERROR
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    for path, operations in result["paths"].items():
        if path.startswith("/api/v1/"):
            for operation in operations.values():
                for status, description in OUTCOMES.items():
                    operation["responses"][status] = {
                        "description": description,
                        "content": content,
                    }
    return result
