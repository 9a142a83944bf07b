"""examples/battlesnake.py, against a Battlesnake of our own on loopback."""

import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from harness import ROOT

STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def toward_food(request):
    board, head = request["board"], request["you"]["head"]
    taken = board["hazards"] + [cell for snake in board["snakes"] for cell in snake["body"]]

    def cost(move):
        x, y = head["x"] + STEPS[move][0], head["y"] + STEPS[move][1]
        is_safe = (0 <= x < board["width"] and 0 <= y < board["height"]
                   and {"x": x, "y": y} not in taken)
        return not is_safe, min(abs(x - food["x"]) + abs(y - food["y"]) for food in board["food"])
    return json.dumps({"move": min(STEPS, key=cost), "shout": "hello"})


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        assert self.headers["Content-Type"] == "application/json"
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.heard.append((self.path, request))
        self.send_response(200)
        self.end_headers()
        self.wfile.write((self.server.move(request) if self.path == "/move" else "ok").encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.heard, server.move = [], toward_food
        server.bot = (f"'{sys.executable}' '{ROOT}/examples/battlesnake.py' "
                      f"http://127.0.0.1:{server.server_port}/")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def sim(snake, *options, **expected):
    return snake.run("sim", "--bot-timeout", 60000, "--bot-last-state", *options, **expected)


def test_it_hears_a_whole_game_in_its_own_terms(snake, server):
    done = sim(snake, "--size", "11x9", "--twist", "duel", "--trace", "--max-ticks", 40,
               "--seat", "easy", "--seat", f"bot:{server.bot}")
    *states, result = map(json.loads, done.stdout.splitlines())
    paths, requests = zip(*server.heard)
    assert paths == ("/start", *["/move"] * result["ticks"], "/end")
    assert len({request["game"]["id"] for request in requests}) == 1
    for state, request in zip(states, requests[1:]):
        you = request["you"]
        assert request["turn"] == state["tick"] and you["head"] == you["body"][0]
        assert [[cell["x"], 8 - cell["y"]] for cell in you["body"]] == state["snakes"][1]["body"]
        assert (you in request["board"]["snakes"]) == state["snakes"][1]["alive"]
    assert result["snakes"][1]["score"] > 0 and done.stderr == ""


def test_walls_are_deadly_hazards(snake, server):
    result = json.loads(sim(snake, "--level", "pillars", "--bot", server.bot).stdout)
    assert result["score"] > 3
    assert all(request["board"]["hazards"] for _, request in server.heard)
    assert server.heard[0][1]["you"]["length"] == 3


@pytest.mark.parametrize("answer", ["", "[]", "{}", '{"move": "north"}'])
def test_without_a_move_it_goes_straight_on(snake, server, answer):
    server.move = lambda _: answer
    done = sim(snake, "--bot", server.bot)
    assert done.stdout == snake.run("sim", "--moves", "." * 20).stdout
    assert "/move failed on turn 0" in done.stderr


def test_a_server_that_has_gone_is_named(snake, server):
    server.shutdown()
    server.server_close()
    assert f"127.0.0.1:{server.server_port}" in sim(snake, "--bot", server.bot, status=1).stderr
