# Every entry or new name rebuilds all earlier messages of that user, which is quadratic for a busy user.
def solution(record):
    text = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}
    messages, names, history = [], {}, {}
    for line in record:
        action, user, *name = line.split()
        own = history.setdefault(user, [])
        if name:
            names[user] = name[0]
            for i, past in own:
                messages[i] = name[0] + text[past]
        if action != "Change":
            own.append((len(messages), action))
            messages.append(names[user] + text[action])
    return messages
