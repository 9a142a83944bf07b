"""`snake serve`: the API, its limits, and keeping every score."""

import gzip
import http.client
import json
import os
import re
import resource
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import pytest

from harness import AS_A_USER, ROOT, SNAKE, wait_until
from leaderboard import Server, as_the_first_release_left_it, record, refused

MAX_BODY = 4 * 1024 * 1024
NOBODY = 65534


@pytest.fixture
def server(snake):
    with Server(snake) as running:
        yield running


def field(replay, key):
    return re.search(f"^{key}: (.*)$", replay, re.M)[1]


def post_head(size):
    return f"POST /api/scores HTTP/1.1\r\nHost: x\r\nContent-Length: {size}\r\n\r\n".encode()


def test_games_are_ranked_by_what_their_replays_give(snake, server):
    games = [record(snake, "--size", "5x5", "--foods", 9, "--seed", seed, moves=moves)
             for seed in range(6) for moves in ("...", "ULLL")]
    order = []
    for number, game in enumerate(games, 1):
        mine = (-int(field(game, "score")), int(field(game, "ticks")), number)
        order = sorted(order + [mine])
        answer = server.submit(game, f"player {number}")
        assert answer.status == 201
        assert answer.body == {"id": number, "score": -mine[0], "rank": order.index(mine) + 1}
    expected = [{"id": id, "rank": rank, "name": f"player {id}", "score": -score, "ticks": ticks}
                for rank, (score, ticks, id) in enumerate(order, 1)]
    assert len({entry["score"] for entry in expected}) > 2
    assert server.scores("size=5x5&foods=9") == expected[:10]
    assert server.scores("size=5x5&foods=9&offset=9&limit=1000") == expected[9:]
    assert server.scores("size=5x5&foods=9&offset=4294967295") == []
    assert server.ask("/api/scores/3/replay").body.decode() == games[2]


def test_each_set_of_rules_has_its_table(snake, server):
    (snake.home / "own.txt").write_text("wrap: yes\n\n>..#.\n.....\n.....\n.....\n")
    tables = {
        "": ["", "mode=CLASSIC&size=20X16&speed=125&foods=1&twist=none&player=human&limit=5"],
        "--mode rush": ["mode=rush", "mode=rush&twist=faster"],
        "--speed 50": ["speed=50"],
        "--twist dark,bonus": ["twist=bonus,dark", "twist=dark%2Cbonus", "twist=dark&twist=bonus"],
        "--level 1": ["level=1", "level=Garden", "level=garden&twist=none"],
    }
    for options, queries in tables.items():
        id = server.submit(record(snake, *options.split())).body["id"]
        for query in queries:
            assert [entry["id"] for entry in server.scores(query)] == [id], query

    by_program = record(snake, "--seed", 2).replace("human", "program")
    id = server.submit(by_program).body["id"]
    assert [entry["id"] for entry in server.scores("player=program")] == [id]
    assert len(server.scores("player=human")) == 1

    server.submit(record(snake, "--level", "own.txt"))
    server.submit(record(snake, "--daily=2026-01-02", "--autopilot"))
    with closing(sqlite3.connect(server.data / "leaderboard.db")) as db:
        *_, level, daily = (key for key, in db.execute("SELECT table_key FROM boards ORDER BY id"))
    for query in (level, re.search("level=[0-9a-f]+", level)[0], daily, "daily=2026-01-02"):
        assert len(server.scores(query)) == 1, query
    for query in ("daily=2026-01-03", "level=" + "0" * 16, "twist=zen", "snakes=2"):
        assert server.scores(query) == [], query


def test_a_wrong_request_is_told_why(server):
    for query, words in {
        "mode=nope": "use classic", "size=3x3": "from 4 to 256", "mdoe=rush": "not a parameter",
        "limit=0": "1 to 1000", "limit=1001": "1 to 1000", "offset=-1": "offset", "mode": "mode",
        "daily=2026-02-30": "not a date", "daily=2026-01-02&mode=rush": "that day's",
        "level=../own.txt": "built-in", "level=1&size=4x4": "without a size",
        "player=%ff%1b": "'??'", "&".join(["limit=1"] * 17): "at most 16",
    }.items():
        assert refused(server.ask(f"/api/scores?{query}"), 400, words), query
    assert server.scores("&".join(["limit=1"] * 16)) == []
    for path in ("/api/scores/1/replay", "/api/scores/x/replay", "/api", "/../leaderboard.db"):
        assert refused(server.ask(path), 404, "there is no"), path
    answer = server.ask("/api/scores", method="DELETE")
    assert (answer.status, answer.headers["Allow"]) == (405, "GET, HEAD, POST")
    for body in ("", "{", "[]", '{"name": "A"}', '{"name": 1, "replay": ""}', b'"\xff"',
                 '{"name": "A", "name": "B", "replay": ""}', "[" + "{}," * 100000 + "{}]"):
        assert refused(server.ask("/api/scores", body), 400, "send {"), body[:50]


def test_only_a_sound_finished_solo_game_is_listed(snake, server):
    game = record(snake)
    for replay, words in {
        game.replace("score: 0", "score: 99"): "does not follow",
        game.replace("seed: 1", "seed: 2"): "altered",
        record(snake, moves="."): "not finished",
        record(snake, "--twist", "zen"): "zen",
        # Running this one would find its false score, so it is refused before that.
        record(snake, "--twist", "zen").replace("score: ", "score: 9"): "zen",
        record(snake, "--seat", "easy", "--seat", "easy"): "versus",
    }.items():
        assert refused(server.submit(replay), 422, words), words
    assert refused(server.submit(game[:-20]), 400, "cut short")
    assert refused(server.submit("hello"), 400, "not a replay")
    claimed = server.ask("/api/scores", json.dumps({"name": "A", "replay": game, "score": 99}))
    assert claimed.body == {"id": 1, "score": 0, "rank": 1}


def test_a_respelled_game_is_the_same_game(snake, server):
    games = []
    for name in ("One", "Another"):
        (snake.home / "own.txt").write_text(f"name: {name}\n\n>...\n....\n....\n....\n")
        games.append(record(snake, "--level", "own.txt"))
    game, renamed = games
    first = server.submit(game)
    for spelling in (game, renamed, "\ufeff" + game.replace("\n", " \r\n\r\n"),
                     game.replace("human", "program"), game.replace("mode: c", "MODE:C")):
        again = server.submit(spelling)
        assert (again.status, again.body) == (200, first.body)
        assert refused(server.submit(spelling, "Bob"), 409, "another name")


def test_a_daily_game_cannot_be_listed_again_without_its_date(snake, server):
    daily = record(snake, "--daily=2026-01-02", "--autopilot")
    assert server.submit(daily).status == 201
    options = [f"--{key}={field(daily, key)}" for key in ("size", "twist", "seed")]
    assert server.submit(record(snake, *options, "--autopilot"), "Bob").status == 409


def test_a_game_sent_many_times_at_once_is_listed_once(snake, server):
    game = record(snake)
    with ThreadPoolExecutor(16) as pool:
        statuses = [answer.status for answer in pool.map(server.submit, [game] * 16)]
    assert sorted(statuses) == [200] * 15 + [201]


def test_names_are_only_text(snake, server):
    names = ["x", "🐍" * 24, "<script>'\"\\%s</script>", "'); DROP TABLE t; --"]
    for seed, name in enumerate(names):
        assert server.submit(record(snake, "--seed", seed), name).status == 201
    assert sorted(entry["name"] for entry in server.scores()) == sorted(names)
    game = record(snake, "--seed", 99)
    for name in ("", "  ", "🐍" * 25, "a\x1b[2J", "a\nb", "a\0", "a\u202e", "\ud800"):
        assert server.submit(game, name).status == 400, repr(name)


def test_the_limit_on_a_body(snake, server):
    body = json.dumps({"name": "A", "replay": record(snake)}).encode()
    for wrap in (bytes, lambda whole: iter([whole])):  # the second is sent in chunks
        assert server.ask("/api/scores", wrap(body.ljust(MAX_BODY))).status in (200, 201)
        assert refused(server.ask("/api/scores", wrap(body.ljust(MAX_BODY + 1))), 413, "4 MB")
    with server.connect() as connection:
        connection.sendall(post_head(10**12))
        assert b" 413 " in connection.recv(100)


def test_the_limit_on_ticks(snake, server):
    game = record(snake)
    assert server.submit(game.replace("ticks: 10", "ticks: 20000000")).status == 422
    assert refused(server.submit(game.replace("ticks: 10", "ticks: 20000001")), 413, "too long")


@pytest.mark.parametrize("cookie_size", [100, 4000, 16000])
def test_the_limit_on_headers_is_exact_for_cookies_too(server, cookie_size):
    cookies = "; ".join([f"a={'x' * cookie_size}"] * (20000 // cookie_size + 1))
    start = f"GET /healthz HTTP/1.1\r\nHost: x\r\nCookie: {cookies}".encode()
    for size, status in ((16384, b" 200 "), (16385, b" 431 ")):
        with server.connect() as connection:
            connection.sendall(start[:size - 4] + b"\r\n\r\n")
            assert status in connection.recv(100)


def test_a_target_may_be_a_whole_url(snake, server):
    body = json.dumps({"name": "A", "replay": record(snake)})
    assert server.ask(f"{server.url}api/scores", body).status == 201
    assert len(server.ask("HTTPS://example.org/api/scores?mode=classic").body["scores"]) == 1
    assert server.ask(server.url[:-1]).body == server.ask("/").body
    assert refused(server.ask("ftp://example.org/healthz"), 400, "ask for a path")


def test_clients_that_promise_large_bodies_and_idle_keep_nobody_out(snake, server):
    body = json.dumps({"name": "A", "replay": record(snake)})
    with ExitStack() as stack:
        for number in range(40):
            stalled = stack.enter_context(server.connect())
            stalled.sendall(post_head(MAX_BODY)[:-2] + b"Expect: 100-continue\r\n\r\n")
            assert b" 100 " in stalled.recv(100)
            stalled.sendall(b" " * 70000 * (number % 2))
        assert server.ask("/api/scores", body.ljust(MAX_BODY)).status == 201


def test_the_bytes_of_large_bodies_are_limited_and_small_ones_pass(snake):
    body = json.dumps({"name": "A", "replay": record(snake)})
    with Server(snake, "--idle", 600) as server:
        with ExitStack() as stack:
            for _ in range(8):
                stalled = stack.enter_context(server.connect())
                stalled.sendall(post_head(MAX_BODY) + b" " * (MAX_BODY - 1))
            wait_until(lambda: server.unread_bytes() == 0)
            busy = server.ask("/api/scores", body.ljust(1024 * 1024))
            assert refused(busy, 503, "busy") and busy.headers["Retry-After"]
            assert server.ask("/api/scores", body.ljust(65536)).status == 201
        wait_until(lambda: server.ask("/api/scores", body.ljust(MAX_BODY)).status == 200)


def test_the_rate_limit_believes_a_proxy_only_when_told_to(snake):
    game = record(snake)

    def statuses(server, *clients):
        return [server.submit(game, headers={"X-Forwarded-For": c}).status for c in clients]

    with Server(snake, "--rate", 2) as server:
        assert statuses(server, "192.0.2.1", "192.0.2.2", "192.0.2.3") == [201, 200, 429]
        assert 1 <= int(server.submit(game).headers["Retry-After"]) <= 60
        assert len(server.scores()) == 1
    with Server(snake, "--rate", 1, "--trust-proxy") as server:
        assert statuses(server, "192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1") == [200, 200, 429]
        assert statuses(server, "192.0.2.4:80", "192.0.2.5:80", "192.0.2.4:81") == [200, 200, 429]
        assert statuses(server, "[2001:db8::1]:80", "[2001:db8::1]") == [200, 429]


def is_served(connection):
    with suppress(ConnectionError):
        connection.sendall(b"HEAD /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
        return b" 200 " in connection.recv(4096)
    return False


@pytest.mark.parametrize("options, allowed", [((), 8), (("--rate", 30), 2)])
def test_the_limits_on_connections(snake, options, allowed):
    with Server(snake, "--connections", 8, "--idle", 600, *options) as server:
        with ExitStack() as stack:
            served = [is_served(stack.enter_context(server.connect())) for _ in range(allowed + 1)]
            assert served == [True] * allowed + [False]
            stack.close()
            wait_until(lambda: is_served(stack.enter_context(server.connect())))


def test_a_silent_connection_is_closed(snake):
    with Server(snake, "--idle", 1) as server, server.connect() as connection:
        connection.sendall(post_head(10))
        assert connection.recv(100) == b""


@pytest.mark.parametrize("start", [b"GET /", b"GET / HTTP/1.1\r\nHost: ", post_head(10**6)])
def test_a_client_that_trickles_is_cut_off(snake, start):
    def is_cut_off():
        try:
            connection.sendall(b"x")
        except ConnectionError:
            return True

    with Server(snake, "--idle", 1) as server, server.connect() as connection:
        connection.sendall(start)
        wait_until(is_cut_off)


def test_the_time_for_a_request_leaves_out_the_server_s_own(snake):
    with Server(snake, "--idle", 1) as server:
        with closing(sqlite3.connect(server.data / "leaderboard.db")) as db:
            db.execute("BEGIN IMMEDIATE")  # waited for, for 5 s
            assert refused(server.submit(record(snake)), 503, "locked")


def test_the_game_is_served_with_a_strict_policy(server):
    page = server.ask("/")
    assert page.headers["Content-Type"].startswith("text/html") and b"<title>Snake" in page.body
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe-inline" not in policy
    packed = server.ask("/index.html", headers={"Accept-Encoding": "deflate, gzip"})
    assert gzip.decompress(packed.body) == page.body
    packed = server.ask("/", headers={"Accept-Encoding": "gzip, br"})
    assert packed.headers["Content-Encoding"] == "br"
    assert subprocess.check_output(["brotli", "-d"], input=packed.body) == page.body
    assert server.ask("/", headers={"Accept-Encoding": "gzip;q=0"}).body == page.body
    assert server.ask("/", headers={"If-None-Match": page.headers["ETag"]}).status == 304
    assert server.ask("/", headers={"If-None-Match": '"old"'}).status == 200
    assert server.ask("/snake.wasm").headers["Content-Type"] == "application/wasm"


def test_each_request_is_one_harmless_line_of_the_log(snake):
    with Server(snake) as server, server.connect() as connection:
        server.ask("/healthz")
        connection.sendall(b"GET /\x1b[2J%0a HTTP/1.1\r\nHost: x\r\n\r\n")
        assert b" 404 " in connection.recv(4096)
    assert sorted(line.split()[1:5] for line in server.log.read_text().splitlines()) == [
        ["127.0.0.1", "GET", "/?[2J%0a", "404"], ["127.0.0.1", "GET", "/healthz", "200"]]


def test_a_waiting_submission_holds_up_no_reader_and_outlasts_sigterm(snake, server):
    body = json.dumps({"name": "A", "replay": record(snake)}).encode()
    with closing(sqlite3.connect(server.data / "leaderboard.db")) as db, server.connect() as sender:
        db.execute("BEGIN IMMEDIATE")
        sender.sendall(post_head(len(body))[:-2] + b"Expect: 100-continue\r\n\r\n")
        assert b" 100 " in sender.recv(100)
        sender.sendall(body)
        assert server.scores() == []
        server.process.terminate()
        db.rollback()
        assert b" 201 " in sender.recv(4096)
    assert server.process.wait(60) == 0
    assert [path.name for path in server.data.iterdir()] == ["leaderboard.db"]


def test_sigkill_under_load_loses_nothing_that_was_acknowledged(snake):
    waiting = [record(snake, "--seed", seed) for seed in range(400)]
    kept = {}

    def send(server):
        with suppress(OSError, http.client.HTTPException, IndexError):
            while True:
                game = waiting.pop()
                answer = server.submit(game)
                assert answer.status == 201
                kept[answer.body["id"]] = game
                if len(kept) >= goal:
                    server.process.kill()

    for goal in range(20, 260, 30):
        with Server(snake) as server, ThreadPoolExecutor(12) as pool:
            list(pool.map(send, [server] * 12))
            assert server.process.wait(60) == -9
    with Server(snake) as server:
        for id, game in kept.items():
            assert server.ask(f"/api/scores/{id}/replay").body.decode() == game
        assert set(kept) <= {entry["id"] for entry in server.scores("limit=1000")}


def test_a_full_disk_is_no_success_and_no_lasting_harm(snake, server):
    game = record(snake)
    unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, unlimited[1]))
    assert refused(server.submit(game), 503, "out of order")
    assert refused(server.ask("/healthz"), 503, "out of order")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)
    assert server.ask("/healthz").status == 200
    assert server.submit(game).status == 201


def test_removing_and_backing_up_while_it_runs(snake, server):
    for seed in range(3):
        server.submit(record(snake, "--seed", seed, "--size", "4x4"))
    before = server.scores("size=4x4")
    (snake.home / "copy").mkdir()
    snake.run("serve", "--data", "data", "--backup", "copy/leaderboard.db")
    assert "exists" in snake.run(
        "serve", "--data", "data", "--backup", "copy/leaderboard.db", status=1).stderr

    snake.run("serve", "--data", "data", "--remove", 3)
    assert "no entry 3" in snake.run("serve", "--data", "data", "--remove", 3, status=1).stderr
    assert "--data" in snake.run("serve", "--data", "typo", "--remove", 1, status=1).stderr
    assert [entry["rank"] for entry in server.scores("size=4x4")] == [1, 2]
    assert server.submit(record(snake)).body["id"] == 4
    assert server.ask("/api/scores/3/replay").status == 404
    with Server(snake, data="copy") as restored:
        assert restored.scores("size=4x4") == before


def test_the_documented_restore_gives_the_file_to_the_server_s_user(snake):
    with Server(snake) as server:
        server.submit(record(snake))
        snake.run("serve", "--data", "data", "--backup", "backup.db")
        server.submit(record(snake, "--seed", 2))
    owner = os.geteuid() or NOBODY
    os.chown(server.data, owner, -1)
    manual = (ROOT / "docs/server.md").read_text()
    [script] = re.findall(r"To restore.*?```sh\n(.*?)```", manual, re.S)
    subprocess.run(["sh", "-ec", script.replace("/var/lib/snake", "data")], cwd=snake.home,
                   check=True)
    assert (server.data / "leaderboard.db").stat().st_uid == owner
    with Server(snake) as restored:
        assert len(restored.scores()) == 1


@pytest.mark.parametrize("name", [
    "leaderboard.db", "leaderboard.db-wal", "leaderboard.db-shm", "."])
def test_it_does_not_start_where_it_could_keep_no_score(snake, name):
    with Server(snake) as server:
        server.submit(record(snake))
        if "-" in name:
            server.process.kill()  # which leaves that file behind
            server.process.wait(60)
    (server.data / name).chmod(0o555)
    done = subprocess.run([*AS_A_USER.split(), SNAKE, "serve", "--port=0", "--data", server.data],
                          capture_output=True, text=True, timeout=30)
    (server.data / name).chmod(0o755)
    assert done.returncode == 1 and "read-only" in done.stderr


def test_a_path_is_only_a_path(snake):
    with Server(snake, "--data", "file:board", cwd=snake.home) as server:
        assert server.submit(record(snake)).status == 201
    for name in (":memory:", "file:copy"):
        snake.run("serve", "--data", "file:board", "--backup", name)
        with closing(sqlite3.connect(snake.home / name)) as db:
            assert db.execute("SELECT name FROM entries").fetchall() == [("Ann",)]


def test_what_stops_it_starting_is_one_line(snake, server):
    for options in ("--port 65536", "--port", "--rate x", "--bind nowhere", "--nope", "-x", "extra",
                    "--data=", "--remove 1 --backup b"):
        assert snake.run("serve", *options.split(), status=2).stderr.count("\n") == 1, options
    assert "--trust-proxy" in snake.run("serve", "--help").stdout
    assert "in use" in snake.run("serve", "--port", server.address[1], status=1).stderr
    damaged = snake.home / "leaderboard.db"
    damaged.write_text("damaged" * 100)
    assert "damaged" in snake.run("serve", "--port", 0, "--data", ".", status=1).stderr
    assert damaged.read_text() == "damaged" * 100


def test_the_first_release_s_database_still_opens(snake):
    (snake.home / "data").mkdir()
    shutil.copy(ROOT / "tests/fixtures/v1/leaderboard.db", snake.home / "data")
    with Server(snake) as server:
        assert [(entry["name"], entry["score"]) for entry in server.scores("size=4x4")] == [
            ("Zoë", 13), ("Ann", 0)]
        assert len(server.scores("level=1")) == 1
        assert server.submit(server.ask("/api/scores/1/replay").body.decode()).status == 200
        assert server.submit(record(snake, "--size", "4x4", "--seed", 9, moves="U..")).status == 201
        timed = record(snake, "--autopilot", "--goal", 3)
        assert server.submit(timed).status == 201
        assert server.scores("goal=3")[0]["time_ms"] > 0


def test_a_table_with_a_goal_ranks_wins_by_time_above_the_rest(snake):
    rules = ("--goal", 6, "--twist", "faster")
    with Server(snake) as server:
        server.submit(record(snake, *rules), "Lost")
        times = []
        for seed in range(1, 5):
            assert server.submit(record(snake, *rules, "--autopilot", "--seed", seed)).status == 201
            times.append(snake.lines("verify", "game.replay")[0]["time_ms"])
        *won, lost = server.scores("goal=6&twist=faster")
        assert [(entry["time_ms"], entry["score"]) for entry in won] == [
            (time, 6) for time in sorted(times)]
        assert (lost["name"], lost["rank"], "time_ms" in lost) == ("Lost", 5, False)
        assert server.scores("twist=faster") == server.scores("goal=7&twist=faster") == []


def test_a_version_1_game_of_a_dead_end_has_a_table_of_its_own(snake):
    with Server(snake) as server:
        for name, version in (("level-dead-end-version-1", 1), ("level-dead-end", 2)):
            replay = (ROOT / f"tests/corpus/{name}.replay").read_text()
            assert server.submit(replay, f"v{version}").body["rank"] == 1
        with closing(sqlite3.connect(server.data / "leaderboard.db")) as db:
            keys = [key for key, in db.execute("SELECT table_key FROM boards ORDER BY id")]
        assert keys[1] == keys[0].replace("&player", "&rules=2&player")
        assert [[entry["name"] for entry in server.scores(key)] for key in keys] == [["v1"], ["v2"]]


def test_a_day_s_table_is_of_its_own_version_unless_another_is_named(snake):
    # Not by submitting it, which depends on today's date.
    replay = (ROOT / "tests/corpus/daily-version-2.replay").read_text()
    table = "".join(f"{key}={field(replay, key)}&"
                    for key in ("mode", "size", "speed", "foods", "twist", "daily", "rules"))
    as_the_first_release_left_it(snake, table + "player=program", [("Ann", replay)])
    with Server(snake) as server:
        day = "daily=2027-02-01&player=program"
        assert len(server.scores(day)) == len(server.scores(day + "&rules=2")) == 1
        # The second is how the first release asks for that day.
        assert server.scores(day + "&rules=1") == server.scores(day + "&twist=blocks,statues") == []


def test_a_database_of_version_2_still_opens(snake):
    (snake.home / "data").mkdir()
    shutil.copy(ROOT / "tests/fixtures/v2/leaderboard.db", snake.home / "data")
    with Server(snake) as server:
        assert [(entry["name"], entry["score"], entry.get("time_ms"))
                for entry in server.scores("size=6x6&goal=3")] == [
            ("Zoë", 3, 1000), ("Ann", 0, None)]
