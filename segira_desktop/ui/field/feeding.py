"""Ways to feed someone who would go without (F4)."""

from functools import partial

from segira_desktop.rules import provisions
from segira_desktop.rules.field.meals import next_meal
from segira_desktop.rules.records import Character, Id
from segira_desktop.ui.field.planner import Planner
from segira_desktop.ui.widgets.menus import MenuItem


def ways_to_feed(planner: Planner, who: Id) -> list[MenuItem | None]:
    """From a companion's own rations, in another's place at the meal, or by buying."""
    session = planner.session
    buy = MenuItem("Buy rations in the inventory…", partial(session.show_page, "inventory"))
    return [*_gifts(planner, who), *_swaps(planner, who), None, buy]


def _gifts(planner: Planner, who: Id) -> list[MenuItem]:
    session, state = planner.session, planner.session.state
    lacking = state.rules.rations_per_day - state.table(Character)[who].rations
    givers = [member for member in state.members if member.id != who and member.rations >= lacking]
    return [
        MenuItem(
            f"From {giver.name}, who has {giver.rations}",
            partial(session.do, provisions.give, "rations", lacking, giver=giver.id, taker=who),
        )
        for giver in sorted(givers, key=lambda giver: -giver.rations)
    ]


def _swaps(planner: Planner, who: Id) -> list[MenuItem]:
    state = planner.session.state
    served = next_meal(state, planner.plan.eat_first)
    swaps = []
    for other in state.members:
        first = tuple(id for id in (*served, who) if id != other.id)
        if other.id in served and next_meal(state, first).keys() == set(first):
            swap = partial(planner.change_plan, eat_first=first)
            swaps.append(MenuItem(f"Eat in place of {other.name}, who then goes without", swap))
    return swaps
