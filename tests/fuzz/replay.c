/* Runs a fuzz target on each file of a folder, with any compiler. */
#include <glib.h>

#include "fuzz.h"

int main(int argc, char **argv)
{
    REQUIRE(argc == 2);
    g_autoptr(GDir) folder = g_dir_open(argv[1], 0, NULL);
    REQUIRE(folder);
    unsigned files = 0;
    for (const char *name; (name = g_dir_read_name(folder)); files++) {
        g_autofree char *path = g_build_filename(argv[1], name, NULL);
        g_autofree char *bytes = NULL;
        gsize size;
        REQUIRE(g_file_get_contents(path, &bytes, &size, NULL));
        fprintf(stderr, "%s\n", path);
        LLVMFuzzerTestOneInput((const uint8_t *)bytes, size);
    }
    REQUIRE(files > 0);
    return 0;
}
