from dataclasses import replace

from spatial_ref.language.card import write_card
from spatial_ref.language.model import load_model


def test_a_users_file_name_credit_and_command_stay_text(tmp_path):
    (corpus := tmp_path / "a|b`.tsv").write_text("mug on table")
    model = replace(load_model(), credit="<b>Jo</b>\n# [x](y)")
    card = write_card(model, tmp_path / "m.npz", {corpus: 1}, "train '\n```'").read_text()
    assert r"| a\|b\`.tsv | 1 |" in card
    assert r"\<b\>Jo\</b\> \# \[x\](y)" in card
    assert "````sh\ntrain '\n```'\n````" in card
