// Parses and walks JavaScript files as a scan does. The build runs it to learn which paths of the runtime are hot.

#include <stdio.h>
#include <tree_sitter/api.h>

const TSLanguage* tree_sitter_javascript(void);

static bool moveToNextNode(TSTreeCursor* cursor) {
    if (ts_tree_cursor_goto_first_child(cursor)) {
        return true;
    }
    while (!ts_tree_cursor_goto_next_sibling(cursor)) {
        if (!ts_tree_cursor_goto_parent(cursor)) {
            return false;
        }
    }
    return true;
}

static void walk(const TSTree* tree) {
    TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree));
    do {
        const TSNode node = ts_tree_cursor_current_node(&cursor);
        ts_node_symbol(node);
        ts_node_is_named(node);
        ts_node_end_byte(node);
        ts_tree_cursor_current_field_id(&cursor);
    } while (moveToNextNode(&cursor));
    ts_tree_cursor_delete(&cursor);
}

int main(int argc, char** argv) {
    static char text[1 << 20];
    TSParser* parser = ts_parser_new();
    ts_parser_set_language(parser, tree_sitter_javascript());
    for (int index = 1; index < argc; ++index) {
        FILE* file = fopen(argv[index], "rb");
        if (file == NULL) {
            perror(argv[index]);
            return 1;
        }
        const size_t size = fread(text, 1, sizeof text, file);
        fclose(file);
        TSTree* tree = ts_parser_parse_string(parser, NULL, text, (uint32_t)size);
        walk(tree);
        ts_tree_delete(tree);
    }
    ts_parser_delete(parser);
    return 0;
}
