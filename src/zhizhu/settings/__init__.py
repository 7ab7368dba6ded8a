"""What users can set."""

from zhizhu.settings.model import SPIDERS, Content, ScopeName, Settings, SiteSettings, Spider

__all__ = ["SPIDERS", "Content", "ScopeName", "Settings", "SiteSettings", "Spider"]
