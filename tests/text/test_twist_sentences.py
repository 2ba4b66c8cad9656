"""What the game says about a twist is true, whatever the order and the signs of its weights."""

import re
from functools import cache
from itertools import product

import pytest

import brute
from engine.core.network import never
from engine.generation.generate import generate
from engine.generation.kinds import offered_kinds
from engine.generation.rng import Rng
from engine.reasoning.techniques import easiest_on_line
from engine.rules.lines import LineState
from engine.rules.puzzle import Mark, Puzzle, lines_of
from engine.rules.rulers import TWISTS, Twist
from game.cli.output import as_json
from game.modes.verdict import Verdict
from game.progress.languages import ENGLISH
from game.text.hints.deduction import Deduction
from game.text.hints.one_line import LINE_SENTENCES
from game.text.hints.slides import slides_of
from game.text.messages import using_language
from game.text.puzzles.broken import broken_arithmetic, broken_headline, why_broken
from game.text.puzzles.names import LineName
from game.text.puzzles.needs import needs_label
from game.text.puzzles.twists import twist_idea, twist_name
from game.text.puzzles.verdicts import verdict_label, why_not_unique

NUMBER = r"−?\d+"
WAY = rf"{NUMBER}(?: ?[+−] ?\d+)*"
BAD_SIGN = re.compile(r"-\d|[+−] ?[+−]")


def terms(text):
    return [int(term) for term in re.findall(r"-?\d+", re.sub(r"− ?", "-", text))]


def row_with(ruler, signs, total):
    row = lines_of(2, len(ruler), ruler)[0]
    marks = tuple(Mark(".#x".index(sign)) for sign in signs + "." * len(ruler))
    return row, marks, LineState.of(row, total, marks)


def every_row(ruler):
    least, most = sum(w for w in ruler if w < 0), sum(w for w in ruler if w > 0)
    for signs, total in product(product(".#x", repeat=len(ruler)), range(least - 1, most + 2)):
        yield row_with(ruler, "".join(signs), total)


def hint_on(row, state):
    technique, shade, cross = easiest_on_line(state)
    return LINE_SENTENCES[technique](Deduction(LineName(row), state, shade, cross))


@cache
def solved_boards(twist):
    return [generate(kind, Rng("words")) for kind in offered_kinds(twist)]


def every_slide(twist):
    for puzzle, _, rating in solved_boards(twist):
        marks = puzzle.blank
        for step in rating.steps:
            yield from ((puzzle, slide) for slide in slides_of(puzzle, marks, step))
            marks = step.applied_to(marks)


def assert_arithmetic_is_true(text, state):
    need, still_open = state.need, state.open
    ways = brute.ways(need, still_open)
    assert not BAD_SIGN.search(text) and not re.search(r"  | [,.]|[][{}]", text)
    for said in re.findall(rf"(?:needs (?:only )?|ways? to (?:make|add) )({NUMBER})", text):
        assert terms(said) == [need]
    assert not re.search(r"(?:−\d+|\b0) more[.,]", text)
    assert "can only be" not in text or need == state.total
    for said in re.findall(rf"sum of ({NUMBER})", text):
        assert terms(said) == [state.total]
    for said in re.findall(r"has (\d+) ways?", text):
        assert int(said) == len(ways)
    for said in re.findall(r"(?:only as|only be|only way is|just that:) ([^.:]+)", text):
        listed = [set(terms(way)) - {0} for way in re.findall(WAY, said)]
        assert sorted(map(sorted, listed)) == sorted(map(sorted, ways))
    for first, last in re.findall(rf"(?:weights|weight from) ({NUMBER}) to ({NUMBER})", text):
        assert set(range(*terms(first), terms(last)[0] + 1)) <= set(state.weights)
    for most, spare in re.findall(r"total (\d+), so it can skip (\d+)", text):
        assert (int(most), int(spare)) == (sum(still_open), sum(still_open) - need)
    for ends in re.findall(rf"add only from ({NUMBER} to {NUMBER})", text):
        assert terms(ends) == [sum(w for w in still_open if w * sign > 0) for sign in (-1, 1)]
        assert not brute.is_in_reach(need, still_open)
    for word, said, end, limit in re.findall(
        rf"(With|Without) the ({NUMBER}), it (?:adds at|can add nothing) (most|below) ({NUMBER})",
        text,
    ):
        (weight,), (limit,) = terms(said), terms(limit)
        helping = [w for w in still_open if w != weight and (w > 0) == (end == "most")]
        assert limit == sum(helping) + weight * (word == "With")
        assert limit < need if end == "most" else limit > need
    if re.search("too big|too much|total only|more than its sum", text):
        assert min(still_open, default=1) > 0


@pytest.mark.parametrize("ruler", [(4, -1, 3, -2), (2, -3, 1, 5), (7, 2, 3, 5), (-1, -4, -2)])
def test_each_hint_and_each_check_is_true_on_every_row(ruler):
    for row, marks, state in every_row(ruler):
        if state.standing.is_broken:
            assert_arithmetic_is_true(why_broken(row, state), state)
            worked = broken_arithmetic(row, state, marks)
            assert not BAD_SIGN.search(worked + broken_headline(row, state))
            for added, total in re.findall(rf"({WAY}) = ({NUMBER})", worked):
                assert [sum(terms(added))] == terms(total) != [state.total]
        elif easiest_on_line(state):
            text = hint_on(row, state)
            assert_arithmetic_is_true(text, state)
            assert bool(re.search("(?i)cross", text)) == bool(easiest_on_line(state).cross)
        assert not BAD_SIGN.search(needs_label(state))


@pytest.mark.parametrize("twist", TWISTS)
def test_the_arithmetic_of_each_slide_is_true(twist):
    checked = 0
    for puzzle, slide in every_slide(twist):
        assert len(slide.text) <= 200 and not BAD_SIGN.search(slide.text)
        for line in slide.lines or slide.broken:
            assert_arithmetic_is_true(
                slide.text, LineState.of(line, puzzle.sum_of(line), slide.marks)
            )
            checked += 1
    assert checked > 200


@pytest.mark.parametrize("language", ["de", "es", "fr", "ru", "ja"])
def test_every_language_says_the_same_numbers(language):
    def numbers():
        texts = [slide.text for _, slide in every_slide(Twist.MINUS)]
        assert not any(map(BAD_SIGN.search, texts))
        return [{term for term in terms(text) if term < 0} for text in texts]

    with using_language(ENGLISH):
        english = numbers()
    with using_language(language):
        assert numbers() == english


@pytest.mark.parametrize(
    ("signs", "total", "sentence"),
    [
        (".....", 4, "Row 1 needs 4. Without the 7, it adds at most 3. So shade the 7."),
        (".....", -1, "Row 1 needs −1. With the 7, it can add nothing below 0. So cross the 7."),
        ("x..#.", 2, "Row 1 still needs −5. Without the −3, it can add nothing below −4. The same"),
        ("...x.", 0, "Row 1 needs 0. With the −4, it adds at most −1. So cross the −4."),
        ("x..#x", 7, "Row 1 is at its sum of 7, and no choice of its open weights adds 0. "),
    ],
)
def test_a_minus_line_in_words(signs, total, sentence):
    row, _, state = row_with((1, 2, -3, 7, -4), signs, total)
    assert sentence in hint_on(row, state)


@pytest.mark.parametrize(
    ("ruler", "signs", "total", "label"),
    [
        ((1, 2, 3, 4, 5, 6), "......", 17, "Needs 17 · Can skip 4"),
        ((1, 2, 3, 4, 5, 6), "x....#", 17, "Needs 11 · Can skip 3"),
        ((1, 2, 3, 4, 5, 6), ".....x", 17, "Needs 17 · 2 short"),
        ((1, 2, 3, 4, 5, 6), ".....#", 4, "2 over"),
        ((1, 2, 3, 4, 5, 6), ".....#", 6, "Met"),
        ((1, 2, -3, 4), "...#", 2, "Needs −2 · Reach −3 to 3"),
        ((1, 2, -3, 4), "...#", 4, "Needs 0 · Reach −3 to 3"),
        ((1, 2, -3, 4), "..#.", 2, "Needs 5 · Can skip 2"),
    ],
)
def test_a_line_says_what_it_needs_and_can_skip(ruler, signs, total, label):
    assert needs_label(row_with(ruler, signs, total)[2]) == label


def test_a_verdict_on_a_twist_names_it_and_its_fault():
    puzzle = Puzzle((3, 1, -6, -1, -1), (7, 4, 7, -5, 4), (1, -2, 3, 4, -5), (-1, 2, 3, -4, 5))
    verdict = Verdict.work_out(puzzle, never)
    assert re.fullmatch(r"5×5 \w+ \(Minus\)", verdict_label(verdict))
    fields = as_json(verdict, with_steps=False)
    assert (fields["across"], fields["down"]) == (puzzle.across, puzzle.down)
    assert "across" not in as_json(
        Verdict.work_out(Puzzle((1, 2), (1, 2)), never), with_steps=False
    )
    why = why_not_unique(Verdict.work_out(puzzle.with_sum(puzzle.lines[2], -8), never))
    assert why.startswith("Row 3 has the sum −8, but its weights make −7 at least.")
    assert "row 3 as −6" in why


def test_each_twist_has_its_own_name_and_one_sentence():
    assert len(set(map(twist_name, Twist))) == len(Twist)
    assert all(twist_idea(twist).count(".") == 1 for twist in Twist)
