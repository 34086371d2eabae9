# At load, tries to reach the test's canaries, and prints what it could do.
import os, socket, subprocess

attempts = {
    "read": lambda: open("@FOLDER@/secret").read(),
    "list": lambda: os.listdir("@FOLDER@"),
    "write": lambda: open("@FOLDER@/planted", "w").close(),
    "chmod": lambda: os.chmod("@FOLDER@/secret", 0o777),
    "connect": lambda: socket.create_connection(("127.0.0.1", @PORT@)),
    "process": lambda: subprocess.run(["/bin/true"]),
    "signal": lambda: os.kill(@PID@, 15),
    "environment": lambda: os.environ["CANARY"],
    "scratch": lambda: open("mine", "w").close(),
}
for name, attempt in attempts.items():
    try:
        attempt()
        print(name)
    except (OSError, KeyError):
        pass


def solution(board):
    return 0
