"""Zhizhu: the crawling system of a search engine."""
