"""Our own tiles, to the proportions of the printed set.

Shared seeds depend on every line here and on their order, so none may change.
"""

from game.editions.pieces import tiles

LANDSCAPE = tiles("""
    FFFFFM
    GGGGGM
    VVVVVM
    FFMFMM
    GGMGMM
    VVMVMM

    FFFGMM flags=G
    GGGVMM flags=V
    VVVFMM flags=F
    FFFVVM
    GGGFFM
    VVVGGM
    FFGMMM sheep=2
    GGVMMM sheep=2
    VVFMMM sheep=2
    FFMVMM sheep=2
    GGMFMM sheep=2
    VVMGMM sheep=2
    FFGMVM
    GGVMFM
    VVFMGM

    TFMTGM
    TGMTVM
    TVMTFM
    TFFTMM
    TGGTMM crossings=1
    TVVTMM crossings=1
    TFTGGG
    TGTVVV
    TMTFFF crossings=1
    TTGGGG
    TTVVVM crossings=1
    TTMFMM sheep=2
    TTMMGM
    TMVVVM

    SMFSMV
    SMGSMF
    SMVSMG
    SFFSMM sheep=2
    SGGSMM
    SVVSMM
    SVSFFF
    SMSGGG
    SMSVVV
    SSFFFF
    SSMFFF
    SSGGGM
    SSMVMM sheep=2
""")

TASKS = tiles("""
    FFFFFF task=F
    FFFFMM task=F
    FFFMMV task=F
    FMFMMM task=F
    FFMSMM task=F

    GGGGGG task=G
    GGGGMM task=G
    GGGMMF task=G
    GMGMMM task=G
    GGSSMM task=G

    VVVVVV task=V
    VVVVMM task=V
    VVVMMG task=V
    VMVMMM task=V
    VVMMTT task=V crossings=1

    TMMTMM task=T crossings=1
    TMTMMM task=T
    TMTSSM task=T
    TTMGGG task=T crossings=1
    TMFFFM task=T

    SMMSMM task=S
    SMSMMM task=S
    SMSMTT task=S
    SSVVVV task=S
    SMGGGM task=S
""")

BOX_1 = tiles("""
    FFMGGM task=F
    GGMVVM task=G
    VVMFFM task=V
    TSMTSM task=T
    STMSMT task=S
""")

BOX_2 = tiles("""
    FGGMMM flags=F
    GVVMMM flags=G
    VFFMMM flags=V
    TMGGMM
    SMMVVM
""")

#: The markers of each type in a first game.
MARKER_VALUES = (4, 5, 5, 6, 6)
