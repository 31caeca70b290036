"""Makes zips of the folder `tree` with three other programs, and some that no tool would make."""
import io
import os
import random
import struct
import subprocess
import sys
import zipfile
import zlib

os.chdir(sys.argv[1])
random.seed(1)
words = [random.randbytes(random.randrange(1, 9)) for _ in range(500)]
files = {
    "empty": b"",
    "short.txt": b"abcabcabc\n",
    "noise": random.randbytes(70000),
    "deep/er/Zoë.txt": b"".join(random.choices(words, k=40000)),
    "runs": b"a" * 100000,
}
os.makedirs("tree/deep/er")
for name, data in files.items():
    with open(b"tree/" + name.encode(), "wb") as file:
        file.write(data)

subprocess.run(
    """set -e; cd tree
    zip -qr ../info.zip .
    zip -qr0 ../info-stored.zip .
    zip -qr9 -fz ../info-zip64.zip .
    zip -qr - . | cat >../info-streamed.zip
    LC_ALL=C.UTF-8 jar cfM ../jar.zip .
    zip -q -P secret ../encrypted.zip short.txt""",
    shell=True,
    check=True,
)


class Pipe(io.FileIO):
    def tell(self):
        raise OSError("a pipe has no position")


def write(target, method=zipfile.ZIP_DEFLATED, comment=b"", separator="/"):
    with zipfile.ZipFile(target, "w", method) as archive:
        archive.comment = comment
        for name, data in files.items():
            archive.writestr(name.replace("/", separator), data)


def read(path):
    with open(path, "rb") as file:
        return file.read()


def save(path, data):
    with open(path, "wb") as file:
        file.write(data)


write("python.zip")
write("python-comment.zip", comment=b"PK\5\6" + b"x" * 40)
write("python-backslashes.zip", separator="\\")
write("bzip2.zip", zipfile.ZIP_BZIP2)
with Pipe("python-streamed.zip", "w") as pipe:
    write(pipe)
save("python-prefixed.zip", b"#!/bin/sh\n" + read("python.zip"))

with zipfile.ZipFile("names.zip", "w") as archive:
    archive.writestr("Zo#.txt", b"")
    info = zipfile.ZipInfo("?.txt")
    name = "Ж.txt".encode()
    info.extra = struct.pack("<HHBI", 0x7075, 5 + len(name), 1, zlib.crc32(b"?.txt")) + name
    archive.writestr(info, b"")
save("names.zip", read("names.zip").replace(b"Zo#", "Zoë".encode("cp437")))

zipfile.ZIP64_LIMIT = zipfile.ZIP_FILECOUNT_LIMIT = 3
write("python-zip64.zip")
