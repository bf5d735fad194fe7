import pytest
from PySide6.QtGui import QImageReader

import bundle_icons


@pytest.mark.parametrize(("kind", "least", "most"), [("ico", 16, 256), ("icns", 32, 1024)])
def test_qt_reads_every_size_back(qapp, tmp_path, kind, least, most):
    (tmp_path / "icon").write_bytes(getattr(bundle_icons, kind)())
    reader, sides = QImageReader(str(tmp_path / "icon"), kind.encode()), []
    for number in range(reader.imageCount()):
        reader.jumpToImage(number)
        image = reader.read()
        sides.append(image.width())
        assert image.pixelColor(0, 0).alpha() == 0
        assert image.pixelColor(image.width() // 2, image.width() // 10).name() == "#12151b"
    assert (min(sides), max(sides)) == (least, most)
