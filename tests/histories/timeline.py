"""One history in words, for studying a miss."""

from tests.histories.history import History

_FIRST_GAP, _LONGEST_GAP = 5, 60


def play_traced(backend, seed, shared, acts):
    """The lines of its timeline. `status` is read often, which only reads storage."""
    polled = _Polled(backend)
    history = History(polled, seed, shared)
    polled.log = history.log
    rules = [f"  {_rule(rule)}" for rule in history.ledger.live.values()]
    history.play(acts)
    style = "a template with child rules" if history.writers.uses_template else "inline rules"
    delay = f"The Activity Log lags by {_clock(history.log_delay)}."
    return [f"Seed {seed}. The pipeline deploys {style}. {delay}", *rules, *_lines(history.log)]


class _Polled:
    """A backend that logs `status` as time passes."""

    def __init__(self, backend):
        self._backend, self.log = backend, []

    def __getattr__(self, name):
        return getattr(self._backend, name)

    def run(self, seconds):
        backend, gap = self._backend, _FIRST_GAP
        end = backend.now() + seconds
        while (left := end - backend.now()) > 0:
            backend.run(min(gap, left))
            self.log.append((backend.now(), "status", backend.status()))
            gap = min(2 * gap, _LONGEST_GAP)


def _lines(log):
    shown = {}
    for at, *entry in sorted(log, key=lambda entry: entry[0]):
        match entry:
            case "act", act:
                meant = (_rule(rule) if rule else f"no {name}" for name, rule in act.means.items())
                who = f"{act.writer.role} ({act.writer.identity.partition('-0')[0]})"
                text = f"{who} {act.what}" + "".join(f", meaning {each}" for each in meant)
            case "write", step, write, before, after:
                text = f"  {_step(step)}: {_difference(before, after)}  [{_fate(write)}]"
            case "bot", before, after:
                text = f"RULEKEEPER writes: {_difference(before, after)}"
            case "status", status:
                if status == shown:
                    continue
                shown = status
                found = (f"{name} {' '.join(filter(None, each))}" for name, each in status.items())
                text = f"    status: {'; '.join(found) or 'nothing'}"
            case "order", command, names:
                text = f"on call orders {command}: {', '.join(names)}"
            case "refusal", refusal:
                text = f"  refused: {refusal}"
            case "miss", count, detail:
                text = f"!! {count.name}: {detail}"
        yield f"{_clock(at)}  {text}"


def _step(step):
    match step:
        case "put_whole", rules:
            return f"PUT of the whole, with {len(rules)}"
        case "put_rule", rule:
            return f"PUT {rule.name}"
        case "delete_rule", name:
            return f"DELETE {name}"
    return "PATCH"


def _fate(write):
    arrivals = " and ".join(f"+{write.lag + each:.0f}s" for each in write.arrivals)
    event = f"event at {arrivals}" if arrivals else "EVENT LOST"
    return f"dated +{write.lag:.0f}s, {event}, {'body' if write.has_body else 'NO BODY'}"


def _difference(before, after):
    changes = [f"-{name}" for name in before if name not in after]
    changes += [
        f"~{_rule(rule)}" if name in before else f"+{name}"
        for name, rule in after.items()
        if rule != before.get(name)
    ]
    return " ".join(changes) or "no change"


def _rule(rule):
    return f"{rule.name} ({rule.access} {rule.source}:{rule.port})"


def _clock(seconds):
    minutes, seconds = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
