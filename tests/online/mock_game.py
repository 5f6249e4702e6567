"""One game of the mock server: its rules, clocks and events, in the server's own forms."""

import time

SYSTEMS = ("fischer", "byoyomi", "canadian", "absolute", "simple", "none")
KOMI = {"japanese": 6.5, "korean": 6.5, "chinese": 7.5, "aga": 7.5, "nz": 7, "ing": 7.5}
SIDES = ("black", "white")


class Refusal(Exception):
    pass


def now():
    return int(time.time() * 1000)


def decode(letters):
    pairs = zip(letters[::2], letters[1::2], strict=True)
    return [(-1, -1) if x == "." else (ord(x) - 97, ord(y) - 97) for x, y in pairs]


def encode(points):
    return "".join(chr(97 + x) + chr(97 + y) for x, y in sorted(points, key=lambda p: p[::-1]))


def first_time(control):
    system = control["system"]
    if system == "fischer":
        return {"thinking_time": control["initial_time"], "skip_bonus": False}
    if system == "byoyomi":
        rest = {"periods": control["periods"], "period_time": control["period_time"]}
        return {"thinking_time": control["main_time"], **rest}
    if system == "canadian":
        rest = {"moves_left": control["stones_per_period"], "block_time": control["period_time"]}
        return {"thinking_time": control["main_time"], **rest}
    if system == "absolute":
        return {"thinking_time": control["total_time"]}
    return control.get("per_move")


def charge(control, clock, used):
    if not isinstance(clock, dict):
        return
    over = used - clock["thinking_time"]
    clock["thinking_time"] = max(0, -over)
    if control["system"] == "fischer":
        more = clock["thinking_time"] + control["time_increment"]
        clock["thinking_time"] = min(more, control["max_time"])
    elif control["system"] == "byoyomi" and over > 0:
        clock["periods"] -= int(over // clock["period_time"])
    elif control["system"] == "canadian" and over > 0:
        clock["block_time"] -= over
        clock["moves_left"] -= 1
        if clock["moves_left"] == 0:
            clock.update(first_time(control), thinking_time=0)


class Game:
    def __init__(self, number, black, white, terms, send):
        self.id, self.send = number, send
        self.players = [dict(black), dict(white)]
        self.terms = terms
        self.control = terms["time_control_parameters"]
        self.size = terms["width"]
        self.handicap = max(0, terms.get("handicap", 0))
        self.free = terms["rules"] in ("chinese", "nz", "ing")
        far, near = self.size - 3 - (self.size > 9), 2 + (self.size > 9)
        stars = [(far, near), (near, far), (far, far), (near, near)]
        self.start = [] if self.free or self.handicap < 2 else stars[: self.handicap]
        self.komi = 0.5 if self.handicap else KOMI[terms["rules"]]
        self.moves, self.chat, self.removed = [], [], set()
        self.phase, self.result, self.undo = "play", {}, None
        self.times = [first_time(self.control), first_time(self.control)]
        self.began = self.last_move = now()
        self.paused_since, self.passes, self.annulled = None, 0, False

    def mover(self, count=None):
        count = len(self.moves) if count is None else count
        if self.free and self.handicap > 1:
            return 0 if count < self.handicap else (count - self.handicap + 1) % 2
        return (count + bool(self.start)) % 2

    def neighbours(self, x, y):
        around = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        return [p for p in around if min(p) >= 0 and max(p) < self.size]

    def region(self, board, start):
        """The points that are joined to one, and what lies around them."""
        points, edge = [start], set()
        for point in points:
            for other in self.neighbours(*point):
                if board.get(other) != board.get(start):
                    edge.add(board.get(other))
                elif other not in points:
                    points.append(other)
        return points, edge

    def replay(self):
        board, prisoners = dict.fromkeys(self.start, 0), [0, 0]
        for count, (x, y, _) in enumerate(self.moves):
            if x < 0:
                continue
            color = board[x, y] = self.mover(count)
            for other in self.neighbours(x, y):
                chain, edge = (
                    self.region(board, other) if board.get(other) == 1 - color else ([], [])
                )
                for stone in chain if None not in edge else []:
                    del board[stone]
                    prisoners[color] += 1
        return board, prisoners

    def margin(self):
        board, points = self.replay()
        by_area = self.terms["rules"] not in ("japanese", "korean")
        for stone in self.removed & board.keys():
            points[1 - board.pop(stone)] += 1
        if by_area:
            points = [list(board.values()).count(color) for color in (0, 1)]
            owed = {
                "chinese": self.handicap,
                "ing": self.handicap,
                "aga": max(0, self.handicap - 1),
            }
            points[1] += owed.get(self.terms["rules"], 0)
        seen = set(board)
        for point in ((x, y) for x in range(self.size) for y in range(self.size)):
            if point not in seen:
                empty, edge = self.region(board, point)
                seen.update(empty)
                if len(edge) == 1:
                    points[edge.pop()] += len(empty)
        return points[0] - points[1] - self.komi

    def clock(self):
        clock = {"game_id": self.id, "current_player": self.players[self.mover()]["id"]}
        clock.update(last_move=self.last_move, expiration=self.last_move + 300000, now=now())
        for side, player, left in zip(SIDES, self.players, self.times, strict=True):
            clock[f"{side}_player_id"] = player["id"]
            if left is not None:
                clock[f"{side}_time"] = left
        if not self.moves:
            clock["start_mode"] = True
        if self.phase == "stone removal":
            clock["stone_removal_expiration"] = self.last_move + 300000
        return clock

    def pause_control(self):
        pause = {"pauses_left": 4, "pausing_player_id": self.players[0]["id"]}
        return {"paused": pause} if self.paused_since else {}

    def data(self):
        data = {key: self.terms.get(key, False) for key in ("rules", "ranked", "rengo")}
        data.update(game_id=self.id, width=self.size, height=self.terms["height"], komi=self.komi)
        data.update(handicap=self.handicap, free_handicap_placement=self.free, moves=self.moves)
        data.update(initial_player=SIDES[bool(self.start)], start_time=self.began // 1000)
        data.update(initial_state={"black": encode(self.start), "white": ""}, phase=self.phase)
        data.update(players=dict(zip(SIDES, self.players, strict=True)), clock=self.clock())
        data.update(black_player_id=self.players[0]["id"], white_player_id=self.players[1]["id"])
        data.update(time_control=self.control, removed=encode(self.removed), **self.result)
        if self.paused_since:
            data.update(pause_control=self.pause_control(), paused_since=self.paused_since)
        if self.undo:
            data["undo_requested"] = self.undo["move_number"]
            data["undo_requested_by"] = self.undo["requested_by"]
            data["undo_requested_move_count"] = self.undo["undo_move_count"]
        if "ladder_id" in self.terms:
            data["ladder_id"] = self.terms["ladder_id"]
        return data

    def entry(self):
        entry = {"id": self.id, "phase": self.phase, "width": self.size}
        entry.update(height=self.terms["height"], rengo=self.terms.get("rengo", False))
        entry.update(player_to_move=self.players[self.mover()]["id"], move_number=len(self.moves))
        return {**entry, "black": self.players[0], "white": self.players[1]}

    def sgf(self):
        names = [p["username"].replace("\\", "\\\\").replace("]", "\\]") for p in self.players]
        text = f"(;FF[4]CA[UTF-8]GM[1]SZ[{self.size}]KM[{self.komi}]PB[{names[0]}]PW[{names[1]}]"
        for count, (x, y, _) in enumerate(self.moves):
            text += f"\n(;{'BW'[self.mover(count)]}[{encode([(x, y)]) if x >= 0 else ''}]"
        return text + ")" * (len(self.moves) + 1)

    def set_phase(self, phase):
        self.phase, self.passes = phase, 0
        if phase != "finished":
            self.removed = set()
            for player in self.players:
                player.pop("accepted_stones", None)
        self.send(self, "phase", phase)

    def finish(self, winner, outcome):
        self.result = {"winner": self.players[winner]["id"], "outcome": outcome}
        self.set_phase("finished")
        self.send(self, "gamedata", self.data())

    def play(self, color, letters):
        [(x, y)] = decode(letters)
        if self.phase != "play" or color != self.mover():
            raise Refusal("It is not your turn")
        if (x, y) in self.replay()[0] or max(x, y) >= self.size:
            raise Refusal("Illegal move")
        used = now() - self.last_move if self.moves else 0
        charge(self.control, self.times[color], used / 1000)
        self.moves.append([x, y, used])
        self.last_move, self.undo = now(), None
        self.passes = self.passes + 1 if x < 0 else 0
        move = {"game_id": self.id, "move_number": len(self.moves), "move": self.moves[-1]}
        self.send(self, "move", move)
        if self.passes == 2:
            self.set_phase("stone removal")
        self.send(self, "clock", self.clock())

    def accept(self, color, stones):
        self.players[color]["accepted_stones"] = stones
        agreed = all(p.get("accepted_stones") == encode(self.removed) for p in self.players)
        event = {"player_id": self.players[color]["id"], "stones": stones, "phase": self.phase}
        margin = self.margin()
        winner, outcome = int(margin < 0), f"{abs(margin):g} points"
        if agreed:
            event.update(phase="finished", winner=self.players[winner]["id"], outcome=outcome)
        self.send(self, "removed_stones_accepted", event)
        if agreed:
            self.finish(winner, outcome)

    def pause(self, pauses):
        if not pauses and self.paused_since:
            self.last_move += now() - self.paused_since
        self.paused_since = now() if pauses else None
        pause = {"paused": pauses, "paused_since": self.paused_since}
        pause["pause_control"] = self.pause_control()
        self.send(self, "clock", {**self.clock(), "pause": pause})

    def say(self, user, body, channel):
        line = {"chat_id": f"c{len(self.chat)}", "player_id": user["id"], "body": body}
        line.update(username=user["username"], date=now() // 1000, move_number=len(self.moves))
        self.chat.append({"channel": channel, "line": line})
        self.send(self, "chat", self.chat[-1])

    def take_undo(self, color, verb, number):
        if number != len(self.moves) or (verb != "request" and not self.undo):
            raise Refusal("No such undo")
        if verb == "request":
            count = 1 if self.mover(number - 1) == color else 2
            self.undo = {"move_number": number, "undo_move_count": count}
            self.undo["requested_by"] = self.players[color]["id"]
            self.send(self, "undo_requested", self.undo)
            return
        undo, self.undo = self.undo, None
        if verb == "cancel":
            self.send(self, "undo_canceled", number)
            return
        del self.moves[-undo["undo_move_count"] :]
        self.last_move = now()
        self.send(self, "undo_accepted", undo)
        self.send(self, "clock", self.clock())

    def take(self, user, command, data):
        """`command` is what follows game/."""
        colors = [i for i, player in enumerate(self.players) if player["id"] == user["id"]]
        if command == "chat" and user["id"] > 0:
            self.say(user, data["body"], "main" if colors else "spectator")
            return
        if command == "latency":
            return
        if not colors or self.phase == "finished":
            raise Refusal("You are not playing")
        color = colors[0]
        if command == "move":
            self.play(color, data["move"])
        elif command in ("resign", "cancel", "timed_out"):
            outcomes = {"resign": "Resignation", "cancel": "Cancellation", "timed_out": "Timeout"}
            self.finish(1 - color, outcomes[command])
        elif command in ("pause", "resume"):
            self.pause(command == "pause")
        elif command.startswith("undo/"):
            self.take_undo(color, command[5:], data["move_number"])
        elif self.phase != "stone removal":
            raise Refusal("Unknown command")
        elif command == "removed_stones/set":
            change = self.removed.update if data["removed"] else self.removed.difference_update
            change(decode(data["stones"]))
            event = {"removed": data["removed"], "stones": data["stones"]}
            self.send(self, "removed_stones", {**event, "all_removed": encode(self.removed)})
        elif command == "removed_stones/accept":
            self.accept(color, data["stones"])
        elif command == "removed_stones/reject":
            self.set_phase("play")
