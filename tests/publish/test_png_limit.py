from playpress.drawing.scene import Page
from playpress.publish.png import write_pngs
from support.remarks import refused


def test_a_huge_picture_is_refused_before_any_is_drawn():
    with refused("png-too-large", width=850):
        next(write_pngs([Page(85, 85, ()), Page(850, 850, ())], 300))
