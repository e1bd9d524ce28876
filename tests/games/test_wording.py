from games.engine.wording import shortened


def test_a_long_name_is_cut_at_a_word_and_an_ordinary_one_not_at_all():
    names = ["The Thornwood Company", "The Worshipful Company of Eel Catchers", "A " + "b" * 40]
    assert shortened(names) == ["The Thornwood Company", "The Worshipful Company of…", "A " + "b" * 25 + "…"]
