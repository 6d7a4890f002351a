import pytest

from acrostic_tui._puzzle.credits import forms_of_credit, natural_name


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("Leo Tolstoy", ["Tolstoy, Leo, graf, 1828-1910", "graf Leo Tolstoy"]),
        (
            "Marcus Aurelius",
            ["Marcus Aurelius, Emperor of Rome, 121-180", "Emperor of Rome Marcus Aurelius"],
        ),
        (
            "George Gordon Byron",
            ["Byron, George Gordon Byron, Baron, 1788-1824", "Baron George Gordon Byron Byron"],
        ),
        (
            "Chesterfield",
            [
                "Chesterfield, Philip Dormer Stanhope, Earl of",
                "Earl of Philip Dormer Stanhope Chesterfield",
            ],
        ),
        (
            "Saint Augustine",
            ["Augustine, Saint, Bishop of Hippo", "Bishop of Hippo Saint Augustine"],
        ),
        ("Pliny the Elder", ["Pliny, the Elder, 24?-79", "the Elder Pliny"]),
        ("Plato", ["Plato, 428? BCE-348? BCE"]),
        ("Sunzi", ["Sunzi, active 6th century B.C.", "active 6th century B.C. Sunzi"]),
        ("Horatio Alger", ["Alger, Horatio, Jr., 1832-1899", "Jr. Horatio Alger"]),
        ("H. G. Wells", ["Wells, H. G. (Herbert George), 1866-1946"]),
        ("Earl Derr Biggers", ["Biggers, Earl Derr", "Earl Derr Biggers"]),
        ("Karl Marx", ["Karl Marx and Friedrich Engels", "Karl Marx, Friedrich Engels"]),
    ],
)
def test_catalogue_forms_of_a_name(name, forms):
    assert [*map(natural_name, forms)] == [name] * len(forms)


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("Saint Augustine", ["Saint Augustine", "Augustine"]),
        ("Pliny the Elder", ["Pliny the Elder"]),
    ],
)
def test_a_title_or_a_byname_is_never_an_initial(name, forms):
    assert [form.credit for form in forms_of_credit(name, "")] == forms


def test_a_subtitle_goes_before_the_name_is_shortened():
    forms = [form.credit for form in forms_of_credit("Old Salt", "Notes: A Life Afloat")]
    assert [form for form in forms if "Afloat" in form] == ["Old Salt, Notes: A Life Afloat"]
