"""What the mock server knows and answers, apart from HTTP and WebSocket themselves."""

import itertools
import json
import re

from mock_game import SYSTEMS, Game, Refusal, encode, now

PASSWORD = " correct horse "
LIVE = {"system": "byoyomi", "speed": "live", "main_time": 600, "period_time": 30, "periods": 5}
SLOW = {"system": "fischer", "speed": "correspondence", "initial_time": 259200}
SLOW.update(time_increment=86400, max_time=604800)
GUEST = {"id": -1, "username": "Guest", "anonymous": True}


def terms_of(control=LIVE, size=9, **more):
    terms = {"width": size, "height": size, "rules": "japanese", "handicap": 0, "ranked": False}
    return {**terms, "time_control": control["system"], "time_control_parameters": control, **more}


class Site:
    """The player "bot" takes every challenge, plays the first free point, and agrees to all."""

    def __init__(self):
        self.numbers = itertools.count(100)
        self.users, self.sessions, self.games, self.challenges = {}, {}, {}, {}
        self.links, self.seeking = [], {}
        for name, ranking in (("ann", 24.5), ("bob", 25.2), ("Go Seigen", 31.0), ("bot", 15.0)):
            self.add_user(name, ranking)

    def add_user(self, name, ranking=20.0):
        number = next(self.numbers)
        self.users[name] = {"id": number, "username": name, "ranking": ranking, "rank": ranking}

    def tell(self, user, event, data):
        for link in self.links:
            if link.user["id"] == user["id"]:
                link.send([event, data])

    def tell_seekers(self, entry):
        for link in self.links:
            if link.seeks:
                link.send(["seekgraph/global", [entry]])

    def send(self, game, event, data):
        for link in self.links:
            if game.id in link.games:
                link.send([f"game/{game.id}/{event}", data])
        for player in game.players if event in ("move", "phase") else []:
            self.tell(player, "active_game", game.entry())

    def start(self, black, white, terms=None, number=None):
        players = self.users[black], self.users[white]
        game = Game(number or next(self.numbers), *players, terms or terms_of(), self.send)
        self.games[game.id] = game
        self.send(game, "gamedata", game.data())
        for player in players:
            self.tell(player, "active_game", game.entry())
        self.let_bot_act(game)
        return game

    def let_bot_act(self, game):
        bot = self.users["bot"]
        for color in (i for i, player in enumerate(game.players) if player["id"] == bot["id"]):
            if game.undo and game.undo["requested_by"] != bot["id"]:
                game.take_undo(color, "accept", len(game.moves))
            while game.phase == "play" and game.mover() == color:
                board = game.replay()[0]
                points = [(x, y) for y in range(game.size) for x in range(game.size)]
                free = [p for p in points if board.keys().isdisjoint([p, *game.neighbours(*p)])]
                game.play(color, encode(free[:1]) if free and not game.passes else "..")
            accepted = game.players[1 - color].get("accepted_stones")
            if game.phase == "stone removal" and accepted == encode(game.removed):
                game.accept(color, accepted)

    def seek_entry(self, challenge):
        user = challenge["challenger"]
        entry = {"challenge_id": challenge["id"], "game_id": challenge["game"]["id"]}
        entry.update(user_id=user["id"], username=user["username"], rank=user["ranking"])
        entry.update(min_rank=challenge["min_ranking"], max_rank=challenge["max_ranking"])
        terms = {key: value for key, value in challenge["game"].items() if key != "id"}
        return {**terms, **entry, "challenger_color": challenge["challenger_color"]}

    def notification(self, challenge):
        entry = {**self.seek_entry(challenge), "id": f"n{challenge['id']}", "type": "challenge"}
        control = entry.pop("time_control_parameters")
        return {**entry, "time_control": control, "user": challenge["challenger"]}

    def challenge(self, name, other=None, terms=None, **more):
        challenge = {"id": next(self.numbers), "challenger": self.users[name], "kept": 0}
        challenge.update(min_ranking=-1000, max_ranking=1000, challenger_color="automatic")
        challenge.update(challenged=other and self.users[other], **more)
        challenge["game"] = {**(terms or terms_of()), "id": next(self.numbers)}
        self.challenges[challenge["id"]] = challenge
        if other == "bot":
            self.accept(challenge, challenge["challenged"])
        elif other:
            self.tell(challenge["challenged"], "notification", self.notification(challenge))
        else:
            self.tell_seekers(self.seek_entry(challenge))
        return challenge

    def remove(self, challenge, how):
        del self.challenges[challenge["id"]]
        if challenge["challenged"]:
            gone = {"id": f"n{challenge['id']}", "type": "delete"}
            self.tell(challenge["challenged"], "notification", gone)
        else:
            self.tell_seekers({"challenge_id": challenge["id"], how: True})

    def accept(self, challenge, user):
        self.remove(challenge, "game_started")
        names = [challenge["challenger"]["username"], user["username"]]
        names = names[::-1] if challenge["challenger_color"] == "white" else names
        return self.start(*names, challenge["game"], challenge["game"]["id"])

    def decline(self, challenge, user):
        self.remove(challenge, "delete")
        if user is not challenge["challenger"]:
            note = {"id": "r", "type": "gameOfferRejected", "game_id": challenge["game"]["id"]}
            self.tell(challenge["challenger"], "notification", note)

    def games_of(self, user, ended):
        games = [g for g in self.games.values() if user["id"] in (p["id"] for p in g.players)]
        return [game for game in reversed(games) if (game.phase == "finished") == ended]

    def config(self, user):
        user = {"anonymous": False, **user}
        return {"user": user, "csrf_token": "csrf1", "user_jwt": f"jwt-{user['username']}"}

    def history(self, number, query):
        games = self.games_of({"id": number}, True)
        size, page = int(query["page_size"]), int(query["page"])
        results = [{**game.entry(), "ended": "2024-05-01T10:00:00Z"} for game in games]
        more = "https://elsewhere.invalid/" if page * size < len(games) else None
        return {"count": len(games), "next": more, "results": results[(page - 1) * size :][:size]}

    def make_challenge(self, user, other, body):
        game = body["game"]
        control = game["time_control_parameters"]
        if not game["time_control"] == control["system"] == control["time_control"] in SYSTEMS:
            return 400, {"error": "Invalid time control"}
        names = [name for name, each in self.users.items() if str(each["id"]) == other]
        color = {"challenger_color": body["challenger_color"]}
        made = self.challenge(user["username"], names[0] if other else None, game, **color)
        return 200, {"challenge": made["id"], "game": made["game"]["id"]}

    def answer_public(self, path, query, user):
        if path == "ui/config":
            return 200, self.config(user)
        if path == "players":
            name = query["username"].lower()
            return 200, {"results": [u for n, u in self.users.items() if n.lower() == name]}
        if found := re.fullmatch(r"players/(\d+)/games", path):
            return 200, self.history(int(found[1]), query)
        if (found := re.fullmatch(r"games/(\d+)(/sgf)?", path)) and int(found[1]) in self.games:
            game = self.games[int(found[1])]
            if found[2] and game.phase != "finished":
                return 403, {"detail": "Not yet"}
            whole = {"id": game.id, "annulled": game.annulled, "gamedata": game.data()}
            return 200, game.sgf() if found[2] else whole
        return None

    def answer(self, method, path, query, user, body):
        """`path` follows /api/v1/."""
        if method == "GET" and (answer := self.answer_public(path, query, user)):
            return answer
        if user is GUEST:
            return 401, {"detail": "Authentication credentials were not provided."}
        if path == "ui/overview":
            games = self.games_of(user, False)
            return 200, {"active_games": [{"id": g.id, "json": g.data()} for g in games]}
        if (method, path) == ("GET", "me/challenges"):
            own = [
                c for c in self.challenges.values() if user in (c["challenger"], c["challenged"])
            ]
            results = json.loads(json.dumps(own))
            for game in (result["game"] for result in results):
                game["time_control_parameters"] = json.dumps(game["time_control_parameters"])
            return 200, {"results": results}
        if method == "POST" and (
            found := re.fullmatch(r"challenges|players/(\d+)/challenge", path)
        ):
            return self.make_challenge(user, found[1], body)
        found = re.fullmatch(r"(me/)?challenges/(\d+)(/accept)?", path)
        challenge = found and self.challenges.get(int(found[2]))
        if not challenge or bool(found[1]) != bool(challenge["challenged"]):
            return 404, {"detail": "Not found."}
        if method == "POST" and found[3]:
            game = self.accept(challenge, user)
            return 200, {"game": game.id} if found[1] else {}
        self.decline(challenge, user)
        return 204, ""

    def authenticate(self, link, jwt):
        link.user = self.users.get(jwt.removeprefix("jwt-"), GUEST)
        for game in self.games_of(link.user, False):
            link.send(["active_game", game.entry()])
        for challenge in self.challenges.values():
            if challenge["challenged"] is link.user:
                link.send(["notification", self.notification(challenge)])

    def find_match(self, link, wishes):
        link.send(["automatch/entry", wishes])
        option = wishes["size_speed_options"][0]
        other, others = self.seeking.pop(option["size"], (None, None))
        if not other:
            self.seeking[option["size"]] = link.user, wishes
            return
        terms = terms_of(size=int(option["size"].split("x")[0]), ranked=True)
        game = self.start(other["username"], link.user["username"], terms)
        for user, own in ((other, others), (link.user, wishes)):
            self.tell(user, "automatch/start", {"uuid": own["uuid"], "game_id": game.id})

    def take_for_game(self, link, command, data):
        game = self.games.get(data["game_id"])
        if command == "connect":
            link.games.add(data["game_id"])
            for event, each in [("gamedata", game.data()), ("clock", game.clock())] if game else []:
                link.send([f"game/{game.id}/{event}", each])
            for line in game.chat if game and data.get("chat") else []:
                link.send([f"game/{game.id}/chat", line])
        elif command == "disconnect":
            link.games.discard(data["game_id"])
        elif game:
            try:
                game.take(link.user, command, data)
            except Refusal as refusal:
                link.send([f"game/{game.id}/error", str(refusal)])
            self.let_bot_act(game)

    def take(self, link, command, data):
        """Returns the answer, for a command that has a number."""
        if command == "authenticate":
            self.authenticate(link, data["jwt"])
        elif command == "net/ping":
            link.send(["net/pong", {"client": data["client"], "server": now()}])
        elif command == "seek_graph/connect":
            link.seeks = True
            opened = [c for c in self.challenges.values() if not c["challenged"]]
            link.send(["seekgraph/global", [self.seek_entry(c) for c in opened]])
        elif command == "gamelist/query":
            return {"results": [g.entry() for g in self.games.values() if g.phase != "finished"]}
        elif command == "challenge/keepalive" and data["challenge_id"] in self.challenges:
            self.challenges[data["challenge_id"]]["kept"] += 1
        elif command == "automatch/find_match":
            self.find_match(link, data)
        elif command == "automatch/cancel":
            self.seeking = {k: v for k, v in self.seeking.items() if v[1]["uuid"] != data["uuid"]}
            link.send(["automatch/cancel", data])
        elif command.startswith("game/"):
            self.take_for_game(link, command[5:], data)
        return None
