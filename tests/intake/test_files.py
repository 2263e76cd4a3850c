import pytest

import playpress
from playpress.intake.files import read_small
from playpress.model.errors import InputError
from support.decks import run


def test_a_file_is_read_up_to_its_limit_and_refused_past_it(tmp_path):
    path = tmp_path / "a"
    path.write_bytes(bytes(1_000_000))
    assert read_small(path, "a", "Name another.") == bytes(1_000_000)
    path.write_bytes(bytes(1_000_001))
    with pytest.raises(InputError, match=r"^a is over 1 MB.* Name another\.$"):
        read_small(path, "a", "Name another.")


@pytest.mark.parametrize("reader", [playpress.load_recipe, playpress.simulate])
def test_a_name_with_a_null_in_it_is_refused(reader):
    with pytest.raises(InputError, match="is not the name of a file"):
        reader("a\0b")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dobble", "--back"], "is no picture file and no design"),
        (["dobble", "--font"], "does not exist"),
        (["build"], "cannot be read"),
    ],
)
def test_a_name_that_is_too_long_is_refused(tmp_path, arguments, cause):
    result = run(*arguments, "x" * 300, "--out", tmp_path)
    assert result.exit_code == 2
    assert cause in result.stderr
