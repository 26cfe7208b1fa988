"""Our own tiles, to the base game's proportions.

Shared seeds depend on every line here and on their order, so none may change.
"""

from game.editions.pieces import tiles

LANDSCAPE = tiles("""
    FFFFFM
    GGGGGM
    VVVVVM
    FFFGMM flags=G
    GGGVMM flags=V
    VVVFMM flags=F
    FFGGMM flags=F
    GGVVMM flags=G
    VVFFMM flags=V
    FFFVVM
    GGGFFM
    VVVGGM
    FFMVMM
    GGMFMM
    VVMGMM
    FFGMVM
    GGVMFM
    VVFMGM

    TFMTGM
    TGMTVM
    TVMTFM
    TFFTMM
    TGGTMM
    TVVTMM
    TFTGGG
    TGTVVV
    TMTFFF
    TTGGGM
    TTVVVM
    TMFFFM

    SMFSMV
    SMGSMF
    SMVSMG
    SFFSMM
    SGGSMM
    SVVSMM
    SVSFFF
    SMSGGG
    SMSVVV
    SSFFFM
    SSGGGM
    SSMVVM
""")

TASKS = tiles("""
    FFFFFF task=F
    FFFMMV task=F
    FMFMMM task=F
    FFMSMM task=F

    GGGGGG task=G
    GGGMMF task=G
    GMGMMM task=G
    GGSSMM task=G

    VVVVVV task=V
    VVVMMG task=V
    VMVMMM task=V
    VVMMTT task=V

    TMMTMM task=T
    TMTMMM task=T
    TTMGGG task=T
    TMFFFM task=T

    SMMSMM task=S
    SMSMMM task=S
    SSVVVV task=S
    SMGGGM task=S

    FMGMVM task=W
    FFMMGM task=W
    GGMMVM task=W
    VVMMFM task=W

    FFFGGG task=FG
    GGGVVV task=GV
    VVVFFF task=FV
""")

#: The markers of each type but the Doubles, and the one of each Double.
MARKER_VALUES, DOUBLE_VALUE = (3, 4, 5, 6), 6
