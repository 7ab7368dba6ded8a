"""The typed records that parts exchange."""

from enum import IntEnum, StrEnum

from msgspec import Struct


class State(StrEnum):
    """Where a URL stands in the library."""

    QUEUED = "queued"
    DEFERRED = "deferred"
    RETRYING = "retrying"
    STORED = "stored"
    REDIRECT = "redirect"
    GONE = "gone"
    EXCLUDED = "excluded"


class Role(IntEnum):
    """What a link says about its target. The numbers are stored."""

    PAGE = 0
    NOFOLLOW = 1
    IMAGE = 2
    FEED = 3
    SITEMAP = 4
    MOVED = 5  # a permanent redirect
    DETOUR = 6  # a temporary redirect


class Target(Struct, frozen=True, gc=False, array_like=True):
    """An http(s) URL that is ready for the library."""

    url: str  # as it goes on the wire: WHATWG serialisation without fragment and credentials
    id: int  # signed 64 bits: the site's bucket in the top byte, then a hash of the key
    host: str  # host name, with the port unless it is the scheme's default
    site: str  # registered domain, or the IP literal


class Link(Struct, gc=False, array_like=True):
    target: Target
    anchor: str = ""
    role: Role = Role.PAGE


class Listed(Struct, gc=False):
    """One entry of a sitemap or a feed."""

    link: Link  # role SITEMAP for the entries of a sitemap index
    lastmod: float | None = None
    changefreq: str | None = None
    priority: float | None = None


class Fault(StrEnum):
    """Why a request gave no answer, or only part of one. The values are shown as reasons."""

    DNS_NOT_FOUND = "dns_not_found"
    DNS_FAILED = "dns_failed"
    PRIVATE_ADDRESS = "private_address"
    CONNECT_FAILED = "connect_failed"
    PROXY_FAILED = "proxy_failed"
    TLS_FAILED = "tls_failed"
    TIMEOUT = "timeout"  # the server fell silent
    STALE_CONNECTION = "stale_connection"  # a kept-alive connection closed before the first byte
    CONNECTION_LOST = "connection_lost"
    BAD_RESPONSE = "bad_response"
    BAD_ENCODING = "bad_encoding"
    HEADERS_TOO_LARGE = "headers_too_large"
    BODY_TOO_LARGE = "body_too_large"
    DECOMPRESSED_TOO_LARGE = "decompressed_too_large"
    FETCH_TOO_LONG = "fetch_too_long"
    UNWANTED_TYPE = "unwanted_type"


class Response(Struct, gc=False):
    """An answer from a server, whole or cut short."""

    status: int
    head: bytes  # status line and header lines as received, with the blank line
    headers: dict[str, str]  # lower-case names, Latin-1 values; repeated fields are joined by "\n"
    body: bytes  # transfer coding removed, content coding kept
    latency: float = 0.0  # seconds from sending the request to the first byte of the answer
    cut: Fault | None = None  # why the body is incomplete
    length_mismatch: bool = False  # the body is whole, though Content-Length said otherwise
