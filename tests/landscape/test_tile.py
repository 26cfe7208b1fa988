import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.art import buildings, nature
from game.art.geometry import nearest, towards
from game.art.palette import LIGHT, PALETTES
from game.art.pieces import flag
from game.editions.card import Special
from game.editions.registry import EDITIONS, named
from game.engine.chance import Chance
from game.engine.hexes import SIDES
from game.engine.tiles import AREAS, DOUBLES, LINES, MEADOW, TASK_TYPES, TERRAINS, WRAPAROUND, Tile
from game.landscape.landmarks import landmark
from game.landscape.plan import MOST_CROSSINGS, MOST_SHEEP, plan_of
from game.landscape.scenery import scenery_of
from game.landscape.tile import SINK, chimneys, flag_spots, mill, sails, tile_art, tile_svg
from tests.art.markup import parsed
from tests.landscape.sheet import ALL_TILES, BASE_TILES, main

SPECIALS = {
    id: card for name in EDITIONS for id, card in named(name).cards.items() if isinstance(card, Special)
}


def made_up(count):
    chance = Chance("made-up tiles")
    for _ in range(count):
        terrains = [chance.choice(TERRAINS) for _ in range(1 + chance.below(5))]
        edges = "".join(chance.choice(terrains) for _ in SIDES)
        some = ["", "", *(edge for edge in edges if edge in TASK_TYPES)]
        special = chance.choice(["", "", "", "", "unknown", chance.choice(list(SPECIALS))])
        flags = chance.choice(some) + chance.choice(some)
        tasks = [*some, WRAPAROUND, *(pair for pair in DOUBLES if set(pair) <= set(edges))]
        yield Tile(edges, chance.choice(tasks), flags, chance.below(4), chance.below(3), special)


ANY_TILES = (*ALL_TILES, *made_up(400))


def standing(tile, *drawings):
    return [prop for prop in scenery_of(tile) if prop.drawing in drawings]


@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_every_tile_is_sound_markup_in_every_rotation(palette):
    for tile in ALL_TILES:
        for rotation in SIDES:
            assert parsed(tile_svg(tile, rotation, palette))[0].get("aria-hidden") == "true"


def test_any_tile_of_the_notation_can_be_drawn():
    for index, tile in enumerate(ANY_TILES):
        parsed(tile_svg(tile, index % 6, LIGHT))


def test_a_tile_takes_few_nodes():
    counts = [len(parsed("".join(tile_art(tile, turn, LIGHT)))) for tile in ALL_TILES for turn in SIDES]
    assert sum(counts) / len(counts) <= 60
    assert max(counts) <= 110


def test_a_tile_shows_exactly_its_sheep_and_its_crossings():
    for tile in ANY_TILES:
        assert len({prop.spot for prop in standing(tile, nature.SHEEP)}) == tile.sheep
        assert len({site.spot for site in plan_of(tile).crossings}) == tile.crossings
        assert len(standing(tile, buildings.BARRIER)) == 2 * tile.crossings


def test_more_sheep_and_crossings_than_fit_are_cut_to_the_limit():
    tile = Tile.parse("TMMTMM sheep=999999 crossings=999999")
    assert len(standing(tile, nature.SHEEP)) == MOST_SHEEP
    assert len(plan_of(tile).crossings) == MOST_CROSSINGS


def test_sheep_graze_apart_on_the_meadow():
    for tile in ALL_TILES:
        spots = [prop.spot for prop in standing(tile, nature.SHEEP)]
        for index, spot in enumerate(spots):
            assert plan_of(tile).ground_at(spot)[0] == MEADOW
            assert nearest(spot, spots[:index]) > 15


def test_every_village_has_a_house():
    for tile in ANY_TILES:
        assert bool(standing(tile, *buildings.HOUSES)) == ("V" in tile.edges), tile


def test_every_house_has_a_chimney_over_it_in_every_rotation():
    tile = Tile("VVVMMM")
    for rotation in SIDES:
        feet = [house.spot * towards(rotation) + SINK for house in standing(tile, *buildings.HOUSES)]
        tops = [complex(*top) for top in chimneys(tile, rotation)]
        assert feet and all(nearest(foot - 12j, tops) < 10 for foot in feet)
        assert all(nearest(top + 12j, feet) < 12 for top in tops)


def test_only_the_windmill_has_sails_and_they_are_a_layer_of_their_own():
    (tile,) = {tile for tile in ALL_TILES if mill(tile, 0)}
    x, y = mill(tile, 2)
    assert str(tile) == "GGGGGG task=G"
    assert tile_art(tile, 2, LIGHT).sails == f'<g transform="translate({x:g} {y:g})">{sails(LIGHT)}</g>'


def test_every_forest_has_trees():
    for tile in ALL_TILES:
        assert len(standing(tile, *nature.WOODS[0])) >= tile.edges.count("F"), tile


def test_the_ground_at_each_edge_is_that_edges_terrain():
    for tile in ANY_TILES:
        for side, edge in enumerate(tile.edges):
            ground, _ = plan_of(tile).ground_at(towards(side) * 39)
            assert ground == (MEADOW if edge in LINES else edge), (tile, side)


@pytest.mark.parametrize("edges", ["FFMFMM", "GMGMMM", "TFFTFF", "TGGTGG"])
def test_an_area_on_separate_edges_is_one_shape_through_the_centre(edges):
    plan = plan_of(Tile(edges))
    assert plan.ground_at(0j)[0] in AREAS
    assert [shape.data.count("M") for shape in plan.areas] == [1]
    assert len(standing(Tile(edges), buildings.PORTAL)) == edges.count("T")


def test_a_dead_end_has_a_buffer_stop_or_a_pond():
    for tile in ALL_TILES:
        assert len(standing(tile, buildings.BUFFER_STOP)) == (tile.edges.count("T") == 1)
        assert bool(plan_of(tile).pond) == (tile.edges.count("S") == 1 or tile.special == "ship")


def test_only_lines_that_cross_have_a_bridge():
    assert [tile.edges for tile in ALL_TILES if plan_of(tile).bridges] == ["TSMTSM", "STMSMT"]


def test_a_flag_stands_on_its_area_in_every_rotation():
    for tile in ALL_TILES:
        for rotation in SIDES:
            assert dict(flag_spots(tile, rotation)).keys() == set(tile.flags)
            for terrain, (x, y) in flag_spots(tile, rotation):
                assert plan_of(tile).ground_at((complex(x, y) - SINK) / towards(rotation))[0] == terrain
                assert f'({x:g} {y:g})">{flag(terrain, LIGHT)}' in tile_art(tile, rotation, LIGHT).flags


def test_each_task_tile_has_a_landmark_of_its_own():
    tasks = [tile for tile in ALL_TILES if tile.task]
    assert len({landmark(tile) for tile in tasks}) == len({(tile.task, tile.edges) for tile in tasks}) == 40
    for tile in tasks:
        assert any(landmark(tile) in prop.drawing for prop in scenery_of(tile))


def test_a_made_up_task_tile_borrows_a_landmark_of_its_type():
    assert landmark(Tile.parse("FGFGTT task=FG")) == landmark(Tile.parse("FFFGGG task=FG"))
    assert landmark(Tile.parse("SMMSMM task=W")) in {landmark(tile) for tile in ALL_TILES if tile.task == "W"}


def test_the_landmark_of_a_wraparound_keeps_off_a_line():
    tile = Tile.parse("SMMSMM task=W")
    assert nearest(scenery_of(tile)[0].spot, plan_of(tile).ways) > 20


def test_the_base_games_tiles_load_nothing_of_the_other_editions():
    program = """if True:
        import sys, types
        sys.path.append("web")
        from shell import lazy
        lazy.install()
        from game.art.palette import LIGHT
        from game.engine.tiles import Tile
        from game.landscape.tile import tile_svg
        for text in sys.argv[1:]:
            tile_svg(Tile.parse(text), 0, LIGHT)
        print(*(name for name, module in sys.modules.items() if type(module) is types.ModuleType))
    """

    def loaded(*tiles):
        command = [sys.executable, "-c", program, *map(str, tiles)]
        names = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True).split()
        return [name for name in names if any(word in name for word in ("duel.", "short.", "gathering"))]

    assert loaded(*BASE_TILES) == []
    assert loaded("FFFGGG task=FG") == ["game.landscape.gathering_places"]


def test_each_special_tile_has_a_picture_of_its_own():
    pictures = {scenery_of(tile)[0].drawing for tile in ALL_TILES if tile.special}
    assert len(pictures) == len(SPECIALS)
    assert all(card.feature.drawing in pictures for card in SPECIALS.values() if card.feature)


def test_only_special_tiles_have_a_signpost():
    board = f'fill="{LIGHT.inks["gold"]}"'
    for special in ("", "unknown"):
        assert (board in tile_art(Tile("FFFFFF", special=special), 0, LIGHT).props) == bool(special)


def test_another_process_draws_the_same_tile():
    program = """if True:
        from game.engine.tiles import Tile
        from game.art.palette import LIGHT
        from game.landscape.tile import tile_svg
        print(tile_svg(Tile.parse("FGVTMS task=F flags=GV sheep=1"), 2, LIGHT), end="")
    """
    drawn = subprocess.check_output(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": "7"},
        text=True,
    )
    assert drawn == tile_svg(Tile.parse("FGVTMS task=F flags=GV sheep=1"), 2, LIGHT)


def test_the_sheet_names_all_tiles(tmp_path):
    main([str(tmp_path / "sheet.svg"), "--palette", "dark"])
    assert len(
        {element.text for element in parsed((tmp_path / "sheet.svg").read_text()) if element.text}
    ) == len(ALL_TILES)
