from mnemo.common.cache import recent


def test_a_short_text_is_parsed_once_and_a_long_one_is_never_kept():
    parse = recent(lambda text, separator: text.split(separator))
    assert parse("a b", " ") is parse("a b", " ")
    assert (parse("a b", " "), parse("a b", "a")) == (["a", "b"], ["", " b"])
    long = "a " * 20_000
    assert parse(long, " ") is not parse(long, " ")
