"""The hooks, in the order in which azd runs them."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from hooks import choices, parameters, policy, rights, roles, sign_in, subscriptions, topics
from hooks.azd import Azd, HookError, say
from hooks.choices import CLIENT_ID, MODE
from hooks.command import Command, UnreadablePolicyError
from hooks.installation import LISTENER, Installation, find_installation
from hooks.parameters import FIRST_PASS, Parameters
from hooks.rest import RefusalError, Service
from hooks.storage import Account, find_account

NAMES = "preup", "preprovision", "postprovision", "postdeploy", "postup", "predown", "postdown"
# What one hook leaves for a later one, or for a later run if this one stops.
_TO_UNWATCH, _TO_DELETE = "HOOKS_TO_UNWATCH", "HOOKS_TO_DELETE"
_NAME = "HOOKS_INSTALLATION"


@dataclass(frozen=True)
class Stages:
    azd: Azd
    arm: Service
    graph: Service
    command: Command

    def preup(self) -> None:
        self.command.install()
        self.command.check_settings()
        self.azd.set_switch(FIRST_PASS, True)

    def preprovision(self) -> None:
        choices.refuse_the_sandboxs(self.azd)
        azd, installed = self.azd, self._find()
        if installed:
            choices.carry_over(azd, installed)
        else:
            held = subscriptions.resources_in(self.arm, azd.subscription, self._group)
            choices.refuse_a_stray_group(azd, held)
        choices.settle_region(azd)
        choices.check(azd)

        given = Parameters(azd, self.arm, self._group, installed, self._account())
        watched = given.find_watched()
        given.settle_app()
        given.settle_storage()
        given.settle_events(watched)
        given.settle_writer(watched, self.command)
        if installed:
            self._note_what_may_go(installed)
        # Also for a deployment that stops before there is an app to list them.
        azd.set_list(_TO_UNWATCH, [*azd.get_list(_TO_UNWATCH), *watched])
        if azd.is_on("RULEKEEPER_SIGN_IN") and not azd.get(CLIENT_ID):
            say("Registering the console with Microsoft Entra ID.")
            title = f"Rulekeeper ({self._group} in {watched[0]})"
            azd.set(CLIENT_ID, sign_in.register(self.graph, title))

    def postprovision(self) -> None:
        """It goes by what is now deployed, not by what was asked for."""
        azd, arm = self.azd, self.arm
        if not (installed := self._find()):
            return
        scopes = [each for each in azd.get_list(parameters.RESTORE_SCOPES) if each != "none"]
        rights.settle_writer(arm, installed, scopes)
        rights.grant_outside(arm, installed)
        rights.grant_storage(arm, installed)
        subscribe = azd.get(parameters.SUBSCRIBE) == "true"
        for id_ in installed.watched:
            if (topic := self._topic(installed, id_)) and not topic.is_ours:
                topics.share(arm, topic, installed, subscribe=subscribe)
        self._remove_what_went(installed.name, installed)
        if client_id := azd.get(CLIENT_ID):
            sign_in.complete(self.graph, client_id, installed)
        self._give_teams_urls(installed)
        if azd.get(FIRST_PASS) != "true" and not subscribe:
            say("The event subscriptions were left as they are. To finish, run `azd up`.")
        if azd.get(FIRST_PASS) != "true" and azd.get(parameters.DEFER_FIREWALLS) == "true":
            say("The app has joined its VNet. To close its storage, run `azd provision` again.")

    def postdeploy(self) -> None:
        installed = self._installed()
        if any(installed.is_published() for _ in self.arm.tries(minutes=5)):
            self.azd.set_switch(FIRST_PASS, False)
            return
        raise HookError(
            f"the app does not list the function {LISTENER}, so no events can be sent to it. "
            "Look under Failures in its Application Insights, then run `azd up` again"
        )

    def postup(self) -> None:
        azd, installed = self.azd, self._installed()
        for id_ in installed.watched:
            if not topics.is_heard(self.arm, self._topic(installed, id_)):
                raise HookError(f"{id_} has no event subscription yet; run `azd up` again")
        if azd.is_on("RULEKEEPER_PROTECT"):
            self._protect(installed)
        say(f"Rulekeeper is deployed, in the mode {installed.settings[MODE]}.")
        if azd.get(parameters.RESTORE_SCOPES) == "none":
            say("It may write nowhere yet: see docs/onboarding.md#switch-to-restore.")
        if console := azd.get("RULEKEEPER_CONSOLE_URL"):
            say(f"The console: {console}")
        say(f"To check it: set RULEKEEPER_STORAGE to {installed.storage_url}, and run")
        say(f"{self.command.python.with_name('rulekeeper')} doctor")

    def predown(self) -> None:
        """It only takes note: azd has yet to ask whether you mean it."""
        if not (account := self._account()):
            return
        self.azd.set(_NAME, account.installation_name)
        say("This deletes the baselines and the journal too. Your networks stay as they are.")
        if account.immutability(self.arm):
            say("The journal is immutable, so its account will stay, and azd will then fail.")
            say("To remove the rest after that, run `azd hooks run postdown`.")
        if installed := self._find():
            choices.carry_over(self.azd, installed)
            self._note_what_may_go(installed)
            topic = self._topic(installed, installed.watched[0])
            if topic and topic.is_ours and (others := topics.others_on(self.arm, topic)):
                say(f"Its system topic goes too, with the subscriptions {', '.join(others)}.")

    def postdown(self) -> None:
        azd = self.azd
        if self._find() or not azd.get(_NAME):
            return
        self._remove_what_went(azd.get(_NAME), None)
        azd.set(MODE, "observe")  # the next installation is a first one
        if azd.get(CLIENT_ID) and sign_in.unregister(self.graph, azd.get(CLIENT_ID)):
            azd.set(CLIENT_ID, "")

    def _note_what_may_go(self, installed: Installation) -> None:
        azd = self.azd
        azd.set_list(_TO_UNWATCH, [*azd.get_list(_TO_UNWATCH), *installed.watched])
        azd.set_list(_TO_DELETE, [*azd.get_list(_TO_DELETE), *rights.granted_outside(installed)])

    def _remove_what_went(self, name: str, staying: Installation | None) -> None:
        kept = [*staying.watched, *rights.granted_outside(staying)] if staying else []
        storage_id = staying.storage_id if staying else ""
        for id_ in self.azd.get_list(_TO_UNWATCH):
            if id_ not in kept:
                subscriptions.unwatch(self.arm, id_, self._group, name, storage_id)
        self.azd.set_list(_TO_UNWATCH, [])
        for id_ in self.azd.get_list(_TO_DELETE):
            if id_ not in kept:
                roles.delete(self.arm, id_)
        self.azd.set_list(_TO_DELETE, [])

    def _give_teams_urls(self, installed: Installation) -> None:
        """Each channel has a variable of its own, which no parameter file can list."""
        for channel, url in choices.channels(self.azd.environ).items():
            if url:
                installed.store_secret(f"teams-webhook-{channel}", url)
        if installed.has_teams_in_vault or choices.channels(installed.settings):
            try:
                installed.reread_vault()
            except RefusalError as error:  # cards wait in the outbox, and all else works
                say(f"The app may take a day to read its Teams URLs from Key Vault. {error}")

    def _protect(self, installed: Installation) -> None:
        self.command.wait_for_storage(self.arm)
        try:
            stored = self.command.policy()
        except UnreadablePolicyError as error:
            say(f"The stored policy can't be read, and is left as it is. {error}")
            return
        if text := policy.default_to_store(stored, installed.watched):
            self.command.store_policy(text, self.arm)
            say("Its policy now protects each watched subscription. Resources get their")
            say("baselines once they have been still for 10 minutes. Retired ones stay retired.")

    @property
    def _group(self) -> str:
        return self.azd.get(choices.GROUP) or choices.DEFAULT_GROUP

    def _topic(self, installed: Installation, subscription: str) -> topics.Topic | None:
        return topics.find(self.arm, subscription, self._group, installed.name)

    def _installed(self) -> Installation:
        if installed := self._find():
            return installed
        raise HookError(f"the group {self._group} holds no Rulekeeper app; run `azd up`")

    def _find(self) -> Installation | None:
        return find_installation(self.arm, self.azd.subscription, self._group)

    def _account(self) -> Account | None:
        return find_account(self.arm, self.azd.subscription, self._group)


def run(stages: Stages, arguments: Sequence[str]) -> int:
    try:
        if len(arguments) != 1 or arguments[0] not in NAMES:
            raise HookError(f"give the name of a hook: {', '.join(NAMES)}")
        if arguments[0] != "preup":  # azd has yet to ask for the subscription
            stages.azd.tenant = stages.arm.tenant_of(stages.azd.subscription)
        getattr(stages, arguments[0])()
    except HookError as error:
        print(f"rulekeeper: {error}", file=sys.stderr)
        return 1
    return 0
