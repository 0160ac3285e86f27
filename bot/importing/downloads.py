"""Fetching an uploaded file. The request carries the bot's token, so it goes to Slack and nowhere else."""

from email.message import Message
from http.client import HTTPException, HTTPResponse
from urllib.error import HTTPError
from urllib.parse import urljoin, urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

from ideasum.errors import InputError
from ideasum.readers import limits

_SLACK_DOMAINS = (".slack.com", ".slack-gov.com")
_MOST_REDIRECTS = 5
_TIMEOUT = 30  # seconds of silence


class _NoRedirects(HTTPRedirectHandler):
    """The standard handler would send the token on to any host."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


def is_slacks(url: str, api_url: str) -> bool:
    """Whether an address is on one of Slack's hosts, or on the very server that the API calls go to."""
    try:
        address, api = urlsplit(url), urlsplit(api_url)
    except ValueError:
        return False
    if (address.scheme, address.netloc) == (api.scheme, api.netloc):
        return True
    is_plain_host = address.netloc.replace(".", "").replace("-", "").isalnum() and address.netloc.isascii()
    return address.scheme == "https" and is_plain_host and f".{address.netloc.lower()}".endswith(_SLACK_DOMAINS)


def download(url: str, token: str, api_url: str) -> bytes:
    """The file's bytes. An `InputError` is final, and an `OSError` or `HTTPException` is worth another try."""
    for _ in range(_MOST_REDIRECTS):
        if not is_slacks(url, api_url):
            raise InputError("it is not kept by Slack. Download it, and upload the file itself.")
        request = Request(url, headers={"Authorization": f"Bearer {token}"})
        try:
            with build_opener(_NoRedirects).open(request, timeout=_TIMEOUT) as response:
                return _contents(response)
        except HTTPError as error:
            with error:
                if not (300 <= error.code < 400 and error.headers["Location"]):
                    raise
                url = urljoin(url, error.headers["Location"])
    raise HTTPException("too many redirects")


def _contents(response: HTTPResponse) -> bytes:
    limits.FILE_SIZE.check(response.length or 0)
    data = response.read(limits.FILE_SIZE.most + 1)
    limits.FILE_SIZE.check(len(data))
    if response.length:  # what was promised and never came
        raise HTTPException("the download was cut off")
    if _is_web_page(response.headers, data):
        raise InputError(
            "Slack sent its sign-in page in place of the file. "
            "Whoever runs me can check my files:read scope with `ideasum doctor`."
        )
    return data


def _is_web_page(headers: Message, data: bytes) -> bool:
    """Slack answers a request that it does not accept with status 200 and a page."""
    return headers.get_content_type() == "text/html" or data[:200].lstrip().lower().startswith((b"<!doctype", b"<html"))
