import pytest

from build.devtools.pytest_arguments import anchored


@pytest.mark.parametrize("arguments", [["--examples=long.json"], ["--examples", "long.json"]])
def test_an_examples_file_is_the_callers(arguments, tmp_path):
    assert list(anchored(arguments, caller=tmp_path)) == [f"--examples={tmp_path / 'long.json'}"]


def test_an_absolute_path_stays(tmp_path):
    argument = f"--examples={tmp_path / 'long.json'}"
    assert list(anchored([argument], caller=tmp_path / "elsewhere")) == [argument]


def test_a_test_path_is_the_callers_if_it_is_there_and_else_the_checkouts(tmp_path):
    (tmp_path / "test_here.py").touch()
    assert list(anchored(["test_here.py::test_one", "tests/rules", "-q"], caller=tmp_path)) == [
        f"{tmp_path / 'test_here.py'}::test_one",
        "tests/rules",
        "-q",
    ]


def test_an_expression_is_not_taken_for_a_folder(tmp_path):
    (tmp_path / "rules").mkdir()
    assert list(anchored(["-k", "rules"], caller=tmp_path)) == ["-k", "rules"]
