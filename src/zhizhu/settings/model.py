"""What users can set, with the defaults."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from zhizhu.settings.units import ByteRate, RequestRate, Seconds, Size
from zhizhu.version import VERSION

ScopeName = Literal["prefix", "host", "domain", "all"]
Content = Literal["html", "document", "image", "media", "other"]
Count = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(ge=1)]


class Spider(Struct, frozen=True, kw_only=True):
    """A profile: how the spider names itself, and which content it is after."""

    user_agent: str = ""  # empty: made from the robots token
    robots_token: str = "Zhizhu"
    content: tuple[Content, ...] = ("html", "document")
    feeds_first: bool = False
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()


SPIDERS = {
    "web": Spider(),
    "mobile": Spider(
        user_agent=f"Mozilla/5.0 (Linux; Android 13; Mobile) (compatible; Zhizhu-Mobile/{VERSION})",
        robots_token="Zhizhu-Mobile",
    ),
    "image": Spider(robots_token="Zhizhu-Image", content=("html", "image")),
    "news": Spider(robots_token="Zhizhu-News", content=("html",), feeds_first=True),
}


class SiteSettings(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The own settings of a host and the hosts under it. `None` leaves the choice to the crawl."""

    paused: bool = False
    delay: Seconds | None = None
    max_requests: RequestRate | None = None
    max_bandwidth: ByteRate | None = None
    windows: tuple[str, ...] = ()
    timezone: str | None = None
    scope: ScopeName | None = None
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    max_pages: Count | None = None
    header: tuple[str, ...] = ()


class Settings(Struct, frozen=True, kw_only=True):
    """Every setting of a crawl, checked. docs/settings.md describes each."""

    scope: ScopeName = "prefix"
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    max_depth: Count | None = None
    sitemaps: bool = True

    max_pages: Count | None = None
    max_bytes: Size | None = None
    max_time: Seconds | None = None

    delay: Seconds = Seconds(0.25)
    ip_delay: Seconds | None = None
    max_bandwidth: ByteRate | None = None
    ip_max_requests: RequestRate | None = None
    ip_max_bandwidth: ByteRate | None = None

    spider: str = "web"
    user_agent: str | None = None
    contact: str | None = None

    workers: Annotated[int, Meta(ge=1, le=256)] | None = None
    ray: str | None = None
    connections: Positive = 2048

    resolve: tuple[str, ...] = ()
    dns_server: tuple[str, ...] = ()
    proxy: str | None = None
    ca_file: str | None = None
    legacy_tls: bool = False
    header: tuple[str, ...] = ()
    allow_network: tuple[str, ...] = ()

    timeout: Seconds = Seconds(30)
    max_fetch_time: Seconds = Seconds(120)
    max_header_size: Size = Size(256 << 10)
    max_body_size: Size = Size(32 << 20)
    max_decompressed_size: Size = Size(32 << 20)
    max_url_length: Positive = 4096
    max_links: Positive = 50_000
    max_nesting: Positive = 2048
    warc_size: Size = Size(1 << 30)

    sites: dict[str, SiteSettings] = {}
    spiders: dict[str, Spider] = {}

    @property
    def profile(self) -> Spider:
        return self.spiders.get(self.spider) or SPIDERS[self.spider]

    @property
    def agent(self) -> str:
        """The User-Agent header."""
        profile = self.profile
        agent = self.user_agent or profile.user_agent
        agent = agent or f"Mozilla/5.0 (compatible; {profile.robots_token}/{VERSION})"
        if not self.contact:
            return agent
        return f"{agent[:-1]}; +{self.contact})" if agent.endswith(")") else f"{agent} (+{self.contact})"

    @property
    def robots_tokens(self) -> tuple[str, ...]:
        """The names that the spider answers to in robots rules, the most specific first."""
        return tuple(dict.fromkeys((self.profile.robots_token.lower(), "zhizhu")))
