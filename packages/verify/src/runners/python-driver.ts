/**
 * A Python program that makes imports find the copy, then runs pytest or unittest, and writes a JSON
 * line for each result to a file, where nothing that a test prints can end up. Windows' cmd.exe, which some launchers
 * go through, drops a variable of over 8,191 characters.
 */
export const DRIVER = `
import json, os, shutil, subprocess, sys
from os.path import abspath, dirname, exists, join, normcase, realpath, relpath
job = json.loads(os.environ.pop("TILLER_JOB"))
copy, original = realpath(job["root"]), realpath(job["original"])
with open(join(job["reports"], "tiller_report.py"), "w") as file: file.write(os.environ.pop("TILLER_PLUGIN"))
sys.path.append(job["reports"])
from tiller_report import tell
def stop(**why):
    tell(**why)
    sys.exit(4)
if not exists(join(copy, job["project"])): stop(absent=True)
os.chdir(join(copy, job["project"]))

def inside(folder, path): return normcase(join(realpath(path), "")).startswith(normcase(join(folder, "")))
def own(path):
    if "site-packages" in path or inside(original, sys.base_prefix) and inside(realpath(sys.base_prefix), path): return False
    return inside(original, path)
def moved(path): return abspath(join(copy, relpath(realpath(path), original)))
def walk(top):
    for folder, folders, files in os.walk(top):
        folders[:] = sorted(name for name in folders if name[0] != "." and name not in ("node_modules", "target")
            and not exists(join(folder, name, "pyvenv.cfg")) and inside(copy, join(folder, name)))
        yield folder, folders, sorted(files)

# Bytecode is trusted by size and whole seconds, which a quick edit may leave as they were.
for folder, folders, _ in walk(copy):
    if "__pycache__" in folders:
        folders.remove("__pycache__")
        shutil.rmtree(join(folder, "__pycache__"), ignore_errors=True)

# An editable install names the original, and a plain one is out of date.
first = [os.getcwd()] + ([abspath("src")] if exists("src") and not exists("src/__init__.py") else [])
if original != copy:
    first += [moved(path) for path in sys.path if path and own(path)]
    sys.path[:] = [path for path in sys.path if not (path and own(path))]
    for name, finder in list(sys.modules.items()):
        places = getattr(finder, "MAPPING", {}) if name.startswith("__editable__") else {}
        for package, path in list(places.items()):
            if own(path):
                places[package] = moved(path)
                first.append(dirname(moved(path)))
sys.path[:] = first + [path for path in sys.path if path]
os.environ["PYTHONPATH"] = os.pathsep.join(first + [job["reports"]] + list(filter(None, [os.environ.get("PYTHONPATH")])))

args = ["-p", "tiller_report", *job["args"], "--maxfail=0", "--continue-on-collection-errors", "--color=no"]
if job["tries_pytest"]:
    try: import pytest
    except ImportError: pytest = None
    if pytest: sys.exit(pytest.main(args))
    # As pipx installs it. It would not see the packages of a virtual environment.
    if sys.prefix == sys.base_prefix and shutil.which("pytest"):
        status = subprocess.call([shutil.which("pytest"), *args])
        if status != 127: sys.exit(status)
    if job["needs_pytest"]: stop(missing=True)

import importlib, re, traceback, unittest
class Result(unittest.TextTestResult):
    def say(self, test, status, error=None):
        test = getattr(test, "test_case", test)
        if isinstance(test, unittest.TestCase): names = [type(test).__name__, test._testMethodName]
        else: names = re.findall(r"Class .*[.](\\w+)[)]$", test.id())
        tell(id="::".join([where] + names), status=status, detail=error and self._exc_info_to_string(error, test))
    def addSuccess(self, test): super().addSuccess(test); self.say(test, "passed")
    def addError(self, test, error): super().addError(test, error); self.say(test, "failed", error)
    def addFailure(self, test, error): super().addFailure(test, error); self.say(test, "failed", error)
    def addSkip(self, test, why): super().addSkip(test, why); self.say(test, "skipped")
    def addExpectedFailure(self, test, error): super().addExpectedFailure(test, error); self.say(test, "skipped")
    def addUnexpectedSuccess(self, test): super().addUnexpectedSuccess(test); self.say(test, "failed")
    def addSubTest(self, test, part, error):
        super().addSubTest(test, part, error)
        if error: self.say(test, "failed", error)

green = True
for path in [join(folder, name) for folder, _, files in walk(os.getcwd()) for name in files
        if re.fullmatch(r"(tests|test_.*|.*_test)[.]py", name)]:
    where, top = relpath(path).replace(os.sep, "/"), dirname(path)
    with open(path, "rb") as file:
        if re.search(rb"(?m)^((async )?def test|(import|from) pytest|class Test\\w*:)", file.read()): stop(missing=True)
    while exists(join(top, "__init__.py")) and top != dirname(top): top = dirname(top)
    name = relpath(path, top)[:-3].replace(os.sep, ".")
    sys.path.insert(0, top)
    sys.modules.pop(name, None)
    try: suite = unittest.defaultTestLoader.loadTestsFromModule(importlib.import_module(name))
    except unittest.SkipTest: tell(id=where, status="skipped")
    except (Exception, SystemExit):
        green = False
        traceback.print_exc()
        tell(id=where, status="failed", detail=traceback.format_exc())
    else: green = unittest.TextTestRunner(resultclass=Result).run(suite).wasSuccessful() and green
if job["tries_pytest"]: print("pytest is not installed, so unittest ran these tests.", file=sys.stderr)
tell(ended=True)
sys.exit(0 if green else 1)
`;

/** pytest's plug-in. xdist loads it in its workers too, whose results reach the controller anyway. */
export const PLUGIN = `
"""PYTEST_DONT_REWRITE, or pytest warns that this is imported already, and projects make warnings errors."""
import json, os
from pathlib import Path
# Opened now, as tests replace open().
log = open(os.path.join(os.path.dirname(__file__), "results.jsonl"), "a")
def tell(**line):
    log.write(json.dumps(line) + "\\n")
    log.flush()

class Reporter:
    def __init__(self, root): self.root, self.cut_short = root, False
    def pytest_runtest_logstart(self, nodeid): tell(running=nodeid)
    def pytest_runtest_logreport(self, report):
        if report.failed: tell(id=report.nodeid, status="failed", detail=report.longreprtext[-4000:])
        elif report.skipped: tell(id=report.nodeid, status="skipped")
        elif report.passed and report.when == "call" and type(report).__name__.lower() != "subtestreport":
            tell(id=report.nodeid, status="passed")
    def pytest_collectreport(self, report):
        if report.passed: return
        folder = self.root / report.nodeid
        files = [*folder.rglob("test_*.py"), *folder.rglob("*_test.py")] if os.path.isdir(folder) else []
        for name in [file.relative_to(self.root).as_posix() for file in files] or [report.nodeid]:
            tell(id=name, status=report.outcome, detail=report.longreprtext[-4000:])
    def pytest_keyboard_interrupt(self): self.cut_short = True
    def pytest_sessionfinish(self): tell(ended=not self.cut_short)

def pytest_cmdline_main(config):
    if hasattr(config, "workerinput"): return
    # Each of these leaves tests out, going by an earlier run.
    for option in ("lf", "stepwise", "stepwise_skip", "testmon"):
        if getattr(config.option, option, False): setattr(config.option, option, False)
    config.pluginmanager.register(Reporter(Path(str(config.rootdir))))
`;
