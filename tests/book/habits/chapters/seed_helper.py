def share(up, sown):
    return up / sown
