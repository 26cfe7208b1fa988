"""The adviser's weights."""

from typing import NamedTuple


class PaceWeights(NamedTuple):
    task_turns: float
    task_share: float
    hurry: float
    hurry_pace: float
    pace_cap: float
    slot: float
    few_tasks: float
    cancel: float
    hard_gap: float
    dead_gap: float
    close_cost: float
    close_late: float
    close_last: float
    fade: float
    ready_base: float
    ready_hurry: float


class TerrainWeights(NamedTuple):
    rare: float
    step: float
    sure: float
    late: float
    patience: float
    stuck: float
    stuck_gap: float
    room: float
    shared: float
    ready0: float
    ready1: float
    ready2: float
    ready3: float
    attach: float
    held: float
    chain: float
    more: float
    spare: float
    grow: float
    narrow: float
    flag: float
    flag_gap: float
    coming: float
    lead: float
    bulk: float
    gap: float
    bridge: float
    scarce: float
    near: float
    busy: float
    ragged: float


class CardWeights(NamedTuple):
    heart_side: float
    heart_keep: float
    heart_soon: float
    circus: float
    circus_gap: float
    hill: float
    balloon: float
    building: float
    building_ready: float
    site: float
    herd_grow: float
    herd_coming: float
    herd_stray: float
    store_line: float
    store_area: float
    store_first: float


class Weights(NamedTuple):
    pace: PaceWeights
    area: TerrainWeights
    line: TerrainWeights
    cards: CardWeights


WEIGHTS = Weights(
    PaceWeights(
        task_turns=0.424,
        task_share=0.454,
        hurry=0.555,
        hurry_pace=1.28,
        pace_cap=1.29,
        slot=0.733,
        few_tasks=1.09,
        cancel=3.56,
        hard_gap=0.265,
        dead_gap=0.32,
        close_cost=0.0398,
        close_late=1.25,
        close_last=0.787,
        fade=12.4,
        ready_base=0.442,
        ready_hurry=0.595,
    ),
    TerrainWeights(
        rare=0.0283,
        step=1.56,
        sure=0.871,
        late=1.27,
        patience=0.0467,
        stuck=0.0088,
        stuck_gap=0.399,
        room=0.152,
        shared=0.752,
        ready0=1.81,
        ready1=1.4,
        ready2=0.568,
        ready3=0.225,
        attach=0.87,
        held=0.464,
        chain=0.846,
        more=0.195,
        spare=0.607,
        grow=0.247,
        narrow=1.04,
        flag=0.856,
        flag_gap=0.0916,
        coming=0.409,
        lead=0.104,
        bulk=0.00326,
        gap=0.0229,
        bridge=0.354,
        scarce=0.82,
        near=0.0726,
        busy=0.263,
        ragged=0.338,
    ),
    TerrainWeights(
        rare=0.041,
        step=1.44,
        sure=0.934,
        late=1.37,
        patience=0.0167,
        stuck=0.00866,
        stuck_gap=0.958,
        room=0.18,
        shared=0.804,
        ready0=5.94,
        ready1=3.64,
        ready2=1.08,
        ready3=0.398,
        attach=0.866,
        held=0.483,
        chain=0.375,
        more=0.203,
        spare=0.367,
        grow=0.462,
        narrow=0.728,
        flag=0.747,
        flag_gap=0.0903,
        coming=0.499,
        lead=1.02,
        bulk=0.0168,
        gap=0.169,
        bridge=0.584,
        scarce=1.7,
        near=0.149,
        busy=0.806,
        ragged=0.166,
    ),
    CardWeights(
        heart_side=0.6,
        heart_keep=5.3,
        heart_soon=1.5,
        circus=0.8,
        circus_gap=0.4,
        hill=0.7,
        balloon=0.5,
        building=0.8,
        building_ready=0.5,
        site=0.8,
        herd_grow=0.5,
        herd_coming=0.5,
        herd_stray=0.1,
        store_line=0.6,
        store_area=0.3,
        store_first=4,
    ),
)
