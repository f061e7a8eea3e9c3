"""Ask the search what learners ask, and see whether the answer is among its first three results."""

import json
import re
from pathlib import Path
from typing import Any

from . import ROOT
from .script import evaluate

QUERIES = ROOT / "tests/site/search"


def search(site: Path, queries: list[str]) -> dict[str, Any]:
    course = json.loads((site / "search-index.json").read_text(encoding="utf-8"))
    ask = "data.queries.map(module.searcher(data.course))"
    found = evaluate("search/ranking.js", ask, {"course": course, "queries": queries})
    return dict(zip(queries, found, strict=True))


def read_queries(path: Path) -> dict[str, list[str]]:
    """Each line has a query, a tab, and the pages or sections that answer it, as `page#section`."""
    lines = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
    return {query: places.split() for query, places in lines}


def misses(site: Path, answers: dict[str, list[str]]) -> dict[str, list[str]]:
    """The queries that fail, with their first three results."""
    failed = {}
    for query, found in search(site, list(answers)).items():
        top = [re.sub(r"^\w+/|\.html", "", hit["url"]) for hit in found["hits"][:3]]
        if not {*top, *(place.split("#")[0] for place in top)} & set(answers[query]):
            failed[query] = top
    return failed
