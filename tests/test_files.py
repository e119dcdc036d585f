"""Text files, as editors and spreadsheets save them."""

import pytest

from companion import files

TEXTS = [
    "T\u2019au \u2014 Fire Team\n\u20ac",
    "Жнецы\nGroße Kanone",
    "Café Guard,melee\n½,x",
    "rate = 120\n",
    "",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("text", TEXTS)
def test_a_short_file_is_not_taken_for_another_encoding(text, encoding):
    assert files.decode(text.replace("\n", "\r\n").encode(encoding), "a") == text


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be"])
def test_a_file_with_no_mark(encoding):
    assert files.decode("Name,Type\rJäger,melee".encode(encoding), "a") == "Name,Type\nJäger,melee"


@pytest.mark.parametrize(
    "content", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", "name,type".encode("utf-16")[:-1]]
)
def test_what_is_not_whole_text_is_refused(content):
    with pytest.raises(files.BadFile, match="not a text file"):
        files.decode(content, "a")


def test_a_link_is_written_through_and_permissions_are_kept(tmp_path):
    (real := tmp_path / "real").touch(0o600)
    (link := tmp_path / "link").symlink_to(real)
    files.write(link, ["new"])
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o600)


def test_a_byte_that_windows_has_no_letter_for_spoils_only_itself():
    assert files.decode("Name,Type\nLégère,melee".encode("mac_roman"), "a").endswith("re,melee")
