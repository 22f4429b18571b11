"""Request bodies and errors, for both doors."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse

MAX_BODY = 1_000_000
Body = TypeVar("Body", bound=BaseModel)
_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}


async def read[Body: BaseModel](request: Request, kind: type[Body]) -> Body:
    body, announced = bytearray(), int(request.headers.get("content-length") or 0)
    if announced <= MAX_BODY:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY:
                break
    if max(announced, len(body)) > MAX_BODY:
        raise HTTPException(413, "the request is over the limit of 1 MB")
    try:
        return kind.model_validate_json(body)
    except ValidationError as error:
        first = error.errors()[0]
        raise HTTPException(400, f"{'.'.join(map(str, first['loc'])) or 'body'}: {first['msg']}") from None


def error_body(status: int, message: str) -> dict[str, Any]:
    kind = _TYPES.get(status, "server_error" if status >= 500 else "invalid_request_error")
    return {"error": {"message": message, "type": kind, "param": None, "code": None}}


def error_response(status: int, message: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    # The turn has had its own retries, and a tool that writes must not run again.
    return JSONResponse(error_body(status, message), status, headers or {"x-should-retry": "false"})
