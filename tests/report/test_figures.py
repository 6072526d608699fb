from itertools import pairwise

import matplotlib
import pytest

from sudoset.analysis.study import study
from sudoset.analysis.subject import subjects_of
from sudoset.report.figures.catalogue import drawings
from sudoset.report.figures.plots import STYLE
from sudoset.runs.run import open_runs
from tests.support.protocols import CHAT, Turn
from tests.support.scripts import reads_then

pytestmark = pytest.mark.slow


def test_long_model_names_do_not_run_into_each_other(cli, serve, tmp_path):
    server = serve(reads_then(lambda request, pair: Turn("No.")))
    flags = ["--base-url", server.url + CHAT.base, "--pairs", 1, "--conditions", "both"]
    folders = [tmp_path / size for size in ("8b", "70b", "405b")]
    for folder in folders:
        model = f"accounts/a-company/models/a-long-name-{folder.name}-instruct-2027-03-08"
        cli("eval", "--model", model, *flags, "--out", folder)
    results = study(subjects_of(open_runs(folders)))

    with matplotlib.rc_context(STYLE):
        for name in ("verdicts", "discrimination-strict", "by-flip-strict"):
            figure = drawings(results)[name]()
            figure.draw_without_rendering()
            labels = figure.axes[0].get_yticklabels()
            boxes = [label.get_window_extent() for label in labels]
            assert len(boxes) >= 3
            assert not any(above.overlaps(below) for above, below in pairwise(boxes)), name
            assert labels[0].get_text().startswith("accounts/a-company/\nmodels/a-long-name-8b-\n")


def test_a_legend_names_blind_points_only_where_there_are_some(cli, out):
    for conditions, has_blind in (("both", False), ("baseline,both", True)):
        flags = ["--pairs", 1, "--conditions", conditions, "--out", out]
        cli("eval", "--model", "control:oracle", *flags)
        figure = drawings(study(subjects_of(open_runs([out]))))["act-against-block-card"]()

        assert ("blind" in [text.get_text() for text in figure.legends[0].texts]) == has_blind
