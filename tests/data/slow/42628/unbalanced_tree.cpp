// The binary search tree is never balanced, so sorted insertions turn it into a list.
#include <string>
#include <vector>
using namespace std;

struct Node {
    int value, count;
    Node* child[2];
};

vector<int> solution(vector<string> operations) {
    Node* root = nullptr;
    auto edge = [&](int side) {
        Node** at = &root;
        while ((*at)->child[side]) at = &(*at)->child[side];
        return at;
    };
    for (const string& op : operations) {
        int x = stoi(op.substr(2));
        if (op[0] == 'I') {
            Node** at = &root;
            while (*at && (*at)->value != x) at = &(*at)->child[x > (*at)->value];
            if (*at) (*at)->count++;
            else *at = new Node{x, 1, {nullptr, nullptr}};
        } else if (root) {
            int side = x == 1;
            Node** at = edge(side);
            Node* node = *at;
            if (--node->count == 0) {
                *at = node->child[1 - side];
                delete node;
            }
        }
    }
    if (!root) return {0, 0};
    return {(*edge(1))->value, (*edge(0))->value};
}
