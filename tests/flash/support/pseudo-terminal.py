"""Opens a pseudo-terminal, which Node cannot do, and relays it over standard input and output."""

import os
import select
import sys
import tty

near, far = os.openpty()
tty.setraw(far)
print(os.ttyname(far), file=sys.stderr, flush=True)
while True:
    for source in select.select([0, near], [], [])[0]:
        data = os.read(source, 65536)
        if not data:
            sys.exit()
        while data:
            data = data[os.write(1 if source == near else near, data) :]
