"""Real programs play each other on loopback, in real time, by the commands that the manual shows."""

import os
import re
import shlex
import subprocess

from sandbox import SOURCE, SandboxTest, read_json

MANUAL = (SOURCE / "docs/online.md").read_text(encoding="utf-8")
RELAY, OPENER, JOINER = re.findall(r"^    \$ chainfall-cli (.*)$", MANUAL, re.MULTILINE)
PATIENCE = 400


class OnlineTest(SandboxTest):
    def start(self, arguments: str) -> subprocess.Popen:
        program = subprocess.Popen([os.environ["CHAINFALL_CLI"], *shlex.split(arguments)], cwd=self.folder,
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")
        self.addCleanup(program.communicate)
        self.addCleanup(program.kill)
        return program

    def results_of(self, program: subprocess.Popen) -> list[str]:
        out, err = program.communicate(timeout=PATIENCE)
        self.assertEqual(program.returncode, 0, err)
        return re.findall(r"^round \d+: (\w+)$", out, re.MULTILINE)

    def expect_one_match(self, programs: list[subprocess.Popen], folders: list[str]) -> list[str]:
        results, rivals = map(self.results_of, programs)
        self.assertEqual(results, [{"won": "lost", "lost": "won"}.get(word, word) for word in rivals])
        own, other = (sorted((self.folder / folder).iterdir()) for folder in folders)
        self.assertEqual(len(own), len(results))
        self.assertEqual([path.read_bytes() for path in own], [path.read_bytes() for path in other])
        self.assertEqual(self.cli("verify", *own).returncode, 0)
        self.assertEqual({read_json(path)["transit"] for path in own}, {60})
        return results

    def test_a_match_through_a_relay_and_a_round_with_a_host(self):
        relay = self.start(RELAY.replace("7420", "0"))
        port = relay.stdout.readline().split()[-1]
        opener = self.start(OPENER.replace("7420", port))
        invitation = opener.stdout.readline().strip()
        self.assertRegex(invitation, rf"^127\.0\.0\.1:{port}/[0-9a-f]{{32}}$")
        joiner = self.start(JOINER.replace("INVITATION", invitation))

        host = self.start("duel --host 127.0.0.1:0 --strength 1 --tempo 10 --rounds 1 -o host")
        guest = self.start(f"duel --join {host.stdout.readline()} --strength 3 --rounds 1 -o guest")
        self.assertEqual(len(self.expect_one_match([host, guest], ["host", "guest"])), 1)

        results = self.expect_one_match([opener, joiner], ["first", "second"])
        self.assertEqual(max(results.count("won"), results.count("lost")), 2)

        stray = self.cli("duel", "--join", f"127.0.0.1:{port}", "--strength", "1")
        self.assertEqual(stray.returncode, 1)
        self.assertIn("No game there has this invitation", stray.stderr)
        taken = self.cli("relay", "--listen", "127.0.0.1", "--port", port)
        self.assertEqual(taken.returncode, 2)
        self.assertIn("cannot listen", taken.stderr)
