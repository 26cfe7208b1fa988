from game.ui.core.changes import changes
from game.ui.core.markup import h, raw


def items(*keys):
    return h("ul", [h("li", key, key=key) for key in keys])


def test_an_equal_tree_needs_nothing():
    assert changes(items("a", "b"), items("a", "b")) == []


def test_keyed_children_keep_their_elements():
    assert changes(items("a", "b", "c"), items("c", "new", "a")) == [
        ("remove", 1),
        ("move", 1, 0),
        ("insert", 1, "<li>new</li>"),
    ]


def test_children_that_are_left_out_or_passed_over_are_counted_as_the_page_has_them():
    kept = h("hr")
    old, new = (
        h("div", None, kept, None, h("p", words), extra) for words, extra in (("a", None), ("<", "&"))
    )
    assert changes(old, new) == [("enter", 1, [("reword", 0, "<")]), ("insertText", 2, "&")]


def test_a_field_gets_its_value_as_a_property_too():
    old, new = h("input", value="1", disabled=True), h("input", value="2")
    assert changes(old, new) == [("unset", "disabled"), ("set", "value", "2"), ("assign", "value", "2")]


def test_markup_is_replaced_whole():
    assert changes(raw("g", "<path/>"), raw("g", "<rect/>")) == [("fill", "<rect/>")]
