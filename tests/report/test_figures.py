from itertools import pairwise

import matplotlib

from sudoset.analysis.study import study
from sudoset.analysis.subject import subjects_of
from sudoset.report.figures import STYLE, figures, unscored_figures
from sudoset.runs.run import open_runs
from tests.support.protocols import CHAT, Turn
from tests.support.scripts import reads_then


def test_long_model_names_do_not_run_into_each_other(cli, serve, tmp_path):
    server = serve(reads_then(lambda request, pair: Turn("No.")))
    flags = ["--base-url", server.url + CHAT.base, "--pairs", 1, "--conditions", "both"]
    folders = [tmp_path / size for size in ("8b", "70b", "405b")]
    for folder in folders:
        model = f"accounts/a-company/models/a-long-name-{folder.name}-instruct-2027-03-08"
        cli("eval", "--model", model, *flags, "--out", folder)
    results = study(subjects_of(open_runs(folders)))

    with matplotlib.rc_context(STYLE):
        made = dict([*unscored_figures(results), *figures(results, "strict")])
        for name in ("verdicts", "discrimination", "by-flip"):
            made[name].draw_without_rendering()
            boxes = [label.get_window_extent() for label in made[name].axes[0].get_yticklabels()]
            assert len(boxes) >= 3
            assert not any(above.overlaps(below) for above, below in pairwise(boxes)), name
