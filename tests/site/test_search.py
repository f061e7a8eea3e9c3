import json
import re
from itertools import pairwise

import pytest
import yaml

from tests.harness import ROOT
from tests.harness.search import QUERIES, misses, read_queries, search


@pytest.fixture(scope="module")
def course(site):
    return json.loads((site / "search-index.json").read_text(encoding="utf-8"))


def test_the_recurring_questions_are_all_answered_in_the_top_three(site):
    assert misses(site, read_queries(QUERIES / "recurring.tsv")) == {}


def test_nine_in_ten_of_the_queries_for_tuning_are_answered_in_the_top_three(site):
    answers = read_queries(QUERIES / "tuning.tsv")
    failed = misses(site, answers)
    assert len(failed) <= len(answers) / 10, failed


def test_every_name_in_the_glossary_finds_its_meaning_and_the_place_that_teaches_it(site, course):
    names = [
        (name, term)
        for term in course["terms"]
        for name in [re.sub(r" \(.*\)$", "", term["name"]), *term["also"]]
    ]
    assert len(names) > 200
    found = search(site, [name for name, _ in names])
    lost = [
        name
        for name, term in names
        if term not in found[name]["terms"]
        or term["url"] not in [hit["url"] for hit in found[name]["hits"][:3]]
    ]
    assert lost == []


def test_the_glossary_is_in_alphabetical_order(course):
    names = [re.findall(r"\w+", term["name"].casefold()) for term in course["terms"]]
    assert [(first, second) for first, second in pairwise(names) if first >= second] == []


def test_what_learners_ask_is_filed_under_sections_that_exist(course):
    asked = yaml.safe_load((ROOT / "lessons/_asked.yml").read_text(encoding="utf-8"))
    places = {section["url"].replace(".html", "") for section in course["sections"]}
    assert asked.keys() - places == set()
    assert all(isinstance(line, str) for lines in asked.values() for line in lines)


def test_a_typo_is_mended_and_said_and_nonsense_finds_nothing(site):
    found = search(
        site, ["lamda", "crossvalidation", "regulariz", "qqqqq", "", "the of", "constructor", "(["]
    )
    assert found.pop("lamda")["corrected"] == "lambda"
    assert found.pop("crossvalidation")["corrected"] == "cross validation"
    unfinished = found.pop("regulariz")
    assert "corrected" not in unfinished
    assert unfinished["hits"][0]["url"] == "lessons/regularized-cost.html"
    assert [query for query, result in found.items() if result["hits"] or result["terms"]] == []


def test_a_contraction_means_the_same_without_its_apostrophe_and_is_never_mended(site):
    queries = ["why don't we penalize b", "what’s ridge", "I've got NaN", "shouldn't I scale"]
    bare = [re.sub("['’]", "", query) for query in queries]
    found = search(site, queries + bare)
    assert [found[query] for query in bare] == [found[query] for query in queries]
    assert all(result["hits"] and "corrected" not in result for result in found.values())


def test_no_excerpt_can_give_away_an_answer(course):
    answer = "It never looks at the predictions or the targets"
    assert any(answer in section["questions"] for section in course["sections"])
    assert not any(answer in section["text"] for section in course["sections"])
