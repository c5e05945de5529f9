from mnemo.common.cache import recent


def test_a_short_text_is_parsed_once_and_a_long_one_is_never_kept():
    parse = recent(lambda text, separator: text.split(separator))
    assert parse("a b", " ") is parse("a b", " ")
    assert (parse("a b", " "), parse("a b", "a")) == (["a", "b"], ["", " b"])
    long = "a " * 300_000
    assert parse(long, " ") is not parse(long, " ")


def test_old_results_give_way_to_new_ones():
    parse = recent(str.split)
    first = parse("a b")
    for number in range(2000):
        parse(str(number))
    assert parse("a b") is not first
