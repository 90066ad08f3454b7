import gzip
import json
import tracemalloc
import zipfile

import numpy as np
import pytest

from spatial_ref import SpatialRefError
from spatial_ref.language.corpus import read_corpus
from spatial_ref.language.preparation import normalise, prepare
from spatial_ref.language.relation_forms import relation_token

EXPECTED = {("torque wrench", "in", "toolbox"): 2, ("mug", "next to", "vise"): 1}
MUG_ROW = "mug,next to,vise"


def relationship(target, relation, landmark):
    return {"subject": {"name": target}, "predicate": relation, "object": {"names": [landmark]}}


WRENCH = relationship("torque wrench", "IN", "Toolbox")
IMAGES = [
    {"relationships": [WRENCH, WRENCH, relationship("mug", "next to", "vise")]},
    {"relationships": []},
    {"relationships": [WRENCH]},
]


def read(tmp_path, name, content):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_corpus(tmp_path / name)


@pytest.mark.parametrize(
    "text",
    [
        "torque wrench\tin\ttoolbox\t2\nmug\tnext to\tvise\t1\n",
        "\ufefftorque wrench\tin\ttoolbox\t2\r\n\r\nmug\tnext to\tvise",
        "# the bench\nTorqueWrench, in, toolbox, 2\nmug,next_to,vise,\n,,,\n",
        'Target;Relation;Landmark;Count\n"torque wrench";in;toolbox;2\nmug;next to;vise;1\n',
        '"torque wrench"\t"in"\t"toolbox"\t"2.0"\t\n"mug"\t"next to"\t"vise"\t""\t\n',
        "Target,Preposition,Landmark,Note\n" + "torque wrench,in,toolbox,top\n" * 2 + MUG_ROW,
        "target,relation,landmark,count,shelf\ntorque wrench,in,toolbox,2E+00,7\n" + MUG_ROW,
        "torque wrench in toolbox  # usually\ntorque wrench in toolbox,\nmug next to vise\n",
        "Our workshop,,,\ntarget,relation,landmark,count\ntorque wrench,in,toolbox,2\n" + MUG_ROW,
        "Tools in use\nJo, May\n\ntarget,relation,landmark,count\ntorque wrench,in,toolbox,2\n"
        + MUG_ROW,
        "Tools, by Jo, May\nthing\tword\tplace\tCount\ntorque wrench\tin\ttoolbox\t2\n"
        "mug\tnext to\tvise",
        "count,object,predicate,subject\n2,toolbox,in,torque wrench\n1,vise,next to,mug\n",
        "torque wrench in toolbox\nThe torque wrench is in the toolbox.\na mug next to the vise\n",
    ],
)
def test_tables_and_phrases_are_read_as_people_write_them(tmp_path, text):
    assert read(tmp_path, "own.txt", text).counts == EXPECTED


def test_a_phrase_is_split_at_the_relation_and_not_inside_a_name(tmp_path):
    text = (
        "box on top of front shelf\nkey in left drawer\nbin to the left of desk\nmat by front door"
    )
    assert list(read(tmp_path, "own.txt", text).counts) == [
        ("box", "on top of", "front shelf"),
        ("key", "in", "left drawer"),
        ("bin", "to left of", "desk"),
        ("mat", "by", "front door"),
    ]


def test_visual_genome_counts_a_triplet_once_for_each_image_however_it_is_packed(tmp_path):
    text = json.dumps(IMAGES)
    with zipfile.ZipFile(tmp_path / "r.json.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("relationships.json", text)
        archive.writestr("__MACOSX/._relationships.json", "junk")
    assert read_corpus(tmp_path / "r.json.zip").counts == EXPECTED
    assert read(tmp_path, "r.json", text).counts == EXPECTED
    assert read(tmp_path, "r.json", "\ufeff" + text).counts == EXPECTED
    assert read(tmp_path, "r.json.gz", gzip.compress(text.encode())).counts == EXPECTED


def test_visual_genome_is_streamed(tmp_path):
    path = tmp_path / "relationships.json"
    path.write_text(json.dumps([{"relationships": [WRENCH], "url": "x" * 4000}] * 3000))
    read_corpus(path)
    tracemalloc.start()
    total = read_corpus(path).counts.total()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert total == 3000
    assert peak < path.stat().st_size / 10


def test_the_real_sample_keeps_what_its_source_says(data_dir):
    corpus = read_corpus(data_dir / "visual-genome" / "relationships_sample.json")
    assert corpus.counts.total() + len(corpus.skipped) == 1239


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.tsv", "a\tin\tb\nc\tin\n", "a.tsv: line 2: has 2 fields"),
        ("a.tsv", "a\tin\tb\t-1\n", "line 1: the count '-1'"),
        ("a.csv", "a,in,b,1\n\na,in,b,many\n", "line 3: the count 'many'"),
        ("a.csv", "target,relation,landmark,times\na,in,b,9", "line 2: the column 'times'"),
        ("a.csv", "relation,landmark,count\nin,b,9", "line 1: the header has"),
        ("a.csv", "a,in,b,1\ntarget,relation,landmark,count", "line 2: is a header, but"),
        ("a.csv", "a;in;b;1.000", "line 1: the count '1.000'"),
        ("a.csv", "a,in,b,1e999", "line 1: the count '1e999'"),
        ("a.txt", "mug on desk, 3", "line 1: 'mug on desk, 3'"),
        ("a.txt", "mug on desk\nhello there\n", "line 2: 'hello there'"),
        ("a.txt", "mug on " + "x" * 20_000, "line 1: is longer than"),
        ("a.txt", "caf\u00e9 on corner".encode("latin-1"), "not UTF-8"),
        ("a.txt", "\n", "holds no triplets"),
        ("a.tsv.gz", gzip.compress(b"a\tin\tb\n" * 99)[:-12], "a.tsv.gz: Compressed file ended"),
        ("a.zip", "not a zip", "a.zip: File is not a zip"),
        ("a.json", json.dumps(IMAGES)[:-30], "image 3: is not valid"),
        ("a.json", '[{"objects": []}]', "image 1: has no list of 'relationships'"),
        (
            "a.json",
            json.dumps([{"relationships": [WRENCH, {**WRENCH, "predicate": 7}]}]),
            "image 1, relationship 2: 'predicate'",
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_file_is_reported_with_the_place(tmp_path, name, content, message):
    with pytest.raises(SpatialRefError, match=message):
        read(tmp_path, name, content)


def test_a_row_with_an_empty_field_is_left_out_and_its_place_kept(tmp_path):
    corpus = read(tmp_path, "a.tsv", "a\tin\tb\t1\na\t\tb\t4\n")
    assert (corpus.counts.total(), corpus.skipped) == (1, ["line 2"])


def test_compound_relations_are_merged_and_the_papers_contrasts_are_not():
    forms = ["is to the left of", "left of", "on the left side of", "on top of a", "jumping over"]
    assert [relation_token(form) for form in forms] == [*["left_of"] * 3, "on", "jumping_over"]
    contrasts = ["on", "above", "over", "below", "under", "next to", "near"]
    assert len(set(map(relation_token, contrasts))) == len(contrasts)


def test_a_relation_is_no_object():
    assert normalise({("chair", "on", "left"): 1, ("hat", "on a", "left hook"): 2}) == {
        ("hat", "on", "left hook"): 2
    }


def test_the_cut_off_drops_triplets_with_a_rare_word():
    counts = {("mug", "on", "desk"): 3, ("mug", "on top of", "desk"): 2, ("yak", "on", "desk"): 4}
    triplets = prepare(counts, cut_off=5)
    assert [triplets.vocabulary[token] for token in triplets.tokens.ravel()] == [
        "mug",
        "on",
        "desk",
    ]
    assert triplets.counts.tolist() == [5]


def test_a_split_shares_out_every_occurrence():
    triplets = prepare({("mug", "on", "desk"): 1000, ("pen", "in", "mug"): 1}, cut_off=1)
    rest, held_out = triplets.split(0.1, np.random.default_rng(0))
    assert rest.counts.sum() + held_out.counts.sum() == 1001
    assert 60 < held_out.counts.sum() < 140


@pytest.mark.parametrize(("offset", "value"), [(8, 1), (10, 9)], ids=["password", "Deflate64"])
def test_a_zip_that_cannot_be_unpacked_is_named(tmp_path, offset, value):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("a.csv", MUG_ROW)
    content = bytearray((tmp_path / "a.zip").read_bytes())
    content[content.index(b"PK\x01\x02") + offset] = value  # in the central directory's entry
    with pytest.raises(SpatialRefError, match=r"a\.zip: cannot be unpacked"):
        read(tmp_path, "a.zip", bytes(content))
