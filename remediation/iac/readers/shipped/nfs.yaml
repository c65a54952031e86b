# Clients reach an NFS server. Version 4 needs TCP 2049 alone. For version 3, add the portmapper's
# 111 and the ports of your server's mount and lock services: --set ports=111,635,2049
given:
  clients:             # their addresses or group
  server:              # its addresses or group
  client_group: ""     # the group that they leave, if that is to be checked too
  server_group: this   # the group that they enter
  ports: 2049

flows:
  - name: clients reach NFS
    expect: allow
    from: $clients
    to: $server
    protocol: tcp
    ports: $ports
    leaves: $client_group
    enters: $server_group
