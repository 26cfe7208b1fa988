"""Our own tiles. Shared seeds depend on every line here and on their order, so none may change."""

from game.editions.pieces import tiles

LANDSCAPE = tiles("""
    FFFFMM
    GGGGMM
    VVVVMM
    FFFGGM
    GGGVVM
    VVVFFM
    FFFVVM
    GGGFFM
    VVVGGM
    FFMGMM
    GGMVMM
    VVMFMM
    FFGGVV
    FFVVGG
    FMGMVM
    FFGMVM
    GGVMFM
    VVFMGM

    SFFSMM
    SGGSMM
    SVVSMM
    SMFSGG
    SMGSVV
    SMVSFF
    SMSFFF
    SMSGGG
    SMSVVV
""")

TASKS = tiles("""
    FFFFFF task=F
    FFFFMM task=F
    FFFMMV task=F

    GGGGGG task=G
    GGGGMM task=G
    GGGMMF task=G

    VVVVVV task=V
    VVVVMM task=V
    VVVMMG task=V

    SMMSMM task=S
    SMSMMM task=S
    SSVVVV task=S

    FFMMGM task=W
    GGMMVM task=W
    VVMMFM task=W
""")

#: The markers of each type.
MARKER_VALUES = (4, 5, 6)
